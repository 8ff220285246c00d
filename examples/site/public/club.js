/** @typedef {{noughts: string, name: string, others: [string, string][], results: string[]}} Club */

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
/** The paths whose last request failed. */
const failing = new Set();
/** @type {Club} */
const club = await ask("/club");
const gameOrigin = new URL(club.noughts).origin;

// This signs the frame in, and keeps it so. Only the game's own origin may ask, and only it can read the answer.
addEventListener("message", async ({ origin, data }) => {
  if (origin !== gameOrigin || data?.type !== "noughts-token-wanted") return;
  const { token } = await ask("/token", {});
  frame.contentWindow?.postMessage({ type: "noughts-token", token }, gameOrigin);
});
frame.src = `${club.noughts}/`;

show("name", [club.name]);
show(
  "opponents",
  [...club.others, ["computer", "the computer"]].map(([opponent, name]) =>
    Object.assign(document.createElement("button"), {
      textContent: `Play ${name}`,
      // Noughts then leads both players' frames to the game.
      onclick: () => ask("/games", { opponent }),
    }),
  ),
);
showResults(club);
setInterval(async () => showResults(await ask("/club")), 2000);

/** @param {Club} club */
function showResults({ results }) {
  show(
    "results",
    results.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
}

/**
 * @param {string} id
 * @param {(Node | string)[]} content
 */
function show(id, content) {
  document.getElementById(id)?.replaceChildren(...content);
}

/**
 * @param {string} path on the site's own server
 * @param {object} [body] makes it a POST
 */
async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const answer = await fetch(path, body && post).catch(() => null);
  if (answer?.ok) failing.delete(path);
  else failing.add(path);
  show("trouble", failing.size ? ["The site is away or has refused. Reload, or see its log."] : []);
  if (answer?.ok) return answer.json();
  throw new Error(`${path} failed`);
}
