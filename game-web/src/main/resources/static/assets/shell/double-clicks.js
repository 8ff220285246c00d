/**
 * The first click of a double click may replace its own button, as "Join the game" does with "Call off". The second
 * click was not meant for whatever appears there.
 */
export function dropStraySecondClicks() {
  /** @type {Element | null} */
  let pressed = null;

  /** @param {MouseEvent} event */
  function inspect(event) {
    if (event.detail > 1 && pressed && !pressed.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target instanceof Element) {
      pressed = event.target.closest("button, a");
    }
  }
  addEventListener("click", inspect, { capture: true });
  addEventListener("dblclick", inspect, { capture: true });
}
