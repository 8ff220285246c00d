/**
 * What a JWT says of its expiry and audience, unchecked: that is the server's job. Any other token says nothing.
 * @param {string | undefined} token
 * @returns {{exp?: number, aud?: string | string[]}}
 */
export function claimsOf(token) {
  try {
    return JSON.parse(atob(token?.split(".")[1]?.replaceAll("-", "+").replaceAll("_", "/") ?? "")) ?? {};
  } catch {
    return {};
  }
}
