/** It stands where a game's id would, which is never a word. */
export const RECORD_PAGE = "/games/record";

/**
 * The records' page, with these changes to its choices. It has no root.
 * @param {URLSearchParams} query
 * @param {{game?: number | null, size?: string, rule?: string}} change
 */
export function recordAddress(query, change) {
  const choices = Object.entries({ ...Object.fromEntries(query), ...change }).filter(([, value]) => value);
  return `${RECORD_PAGE}?${new URLSearchParams(choices.map(([name, value]) => [name, String(value)]))}`.replace(
    /\?$/,
    "",
  );
}
