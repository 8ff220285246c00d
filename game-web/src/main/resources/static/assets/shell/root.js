/** The path under which the page is served, such as "/play". It is empty at the top of a host. */
export const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

/**
 * An address's path as the routes know it, without the root. It is empty for one outside the root.
 * @param {{pathname: string}} [address]
 */
export const pathOf = ({ pathname } = location) =>
  `${pathname}/`.startsWith(`${ROOT}/`) ? pathname.slice(ROOT.length) || "/" : "";

/** Whether another page has embedded this one. */
export const FRAMED = parent !== window;
