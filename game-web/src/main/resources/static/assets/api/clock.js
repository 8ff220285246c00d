// The server's clock sets the deadlines. It is followed on the monotonic timer, since the device's may be corrected.
let origin = Date.now() - performance.now();

export const serverNow = () => origin + performance.now();

/**
 * Takes in a time that the server read at some moment since `asked`. A slow answer says little, and so changes little.
 * @param {string} time
 * @param {number} asked by `performance.now()`
 */
export function noteServerTime(time, asked) {
  origin = Math.min(Math.max(origin, Date.parse(time) - performance.now()), Date.parse(time) - asked);
}
