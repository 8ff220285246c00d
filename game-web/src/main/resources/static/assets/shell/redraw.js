// State lives in plain variables. Whoever changes some calls redraw(), and lit-html updates what differs.
let draw = () => {};
/** @type {Promise<void> | null} */
let scheduled = null;

/** @param {() => void} drawEverything */
export function drawWith(drawEverything) {
  draw = drawEverything;
  redraw();
}

/** Resolves once the document shows the change. */
export function redraw() {
  return (scheduled ??= Promise.resolve().then(() => {
    scheduled = null;
    draw();
  }));
}
