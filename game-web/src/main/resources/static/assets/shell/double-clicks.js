const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

/** @type {PointerEvent | null} */
let lastLift = null;
let pointerType = "";
let tappedAgain = false;

/**
 * What made a click, which Safari's own event does not tell truly.
 * @param {MouseEvent} click
 */
export const deviceOf = (click) => (click.detail === 0 ? "keyboard" : pointerType);

/**
 * Whether a click goes on from the one before, as the second of a double click or a double tap.
 * @param {MouseEvent} click
 */
export const isRepeat = (click) => click.detail > 1 || (click.detail === 1 && tappedAgain);

/**
 * Not every browser counts taps as it counts clicks.
 * @param {PointerEvent} press
 */
function notePress(press) {
  pointerType = press.pointerType;
  tappedAgain =
    pointerType !== "mouse" &&
    lastLift !== null &&
    press.timeStamp - lastLift.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(press.screenX - lastLift.screenX, press.screenY - lastLift.screenY) < DOUBLE_TAP_PX;
}

/**
 * The first click of a double click may open a dialog or a page, or replace its own button, as "Join the game" does
 * with "Call off". The second click was not meant for whatever appears there.
 */
export function dropStraySecondClicks() {
  /** @type {Element | null} */
  let pressed = null;

  /** @param {MouseEvent} event */
  function inspect(event) {
    const { target } = event;
    if (!(target instanceof Element)) return;
    // The board tells its own squares and lines apart.
    const control = target.closest(".board") ?? target.closest("button, a, label") ?? target;
    if (!isRepeat(event)) {
      if (event.type === "mousedown") pressed = control;
    } else if (control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("pointerup", (lift) => (lastLift = lift), { capture: true });
  // A field takes the focus, and a slider moves, before there is any click.
  addEventListener("mousedown", inspect, { capture: true });
  addEventListener("click", inspect, { capture: true });
}
