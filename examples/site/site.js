// The site's server. It keeps nothing of Noughts' for a member: no token, and not even a player id.
import express from "express";
import { auth } from "express-openid-connect";
import { randomUUID } from "node:crypto";
import { Webhook, WebhookVerificationError } from "standardwebhooks";
import { CLIENT, ISSUER, MEMBERS, NOUGHTS, SERVICE_KEY, SITE, WEBHOOK_SECRET } from "./settings.js";

/** @typedef {{name: string, externalId: string | null}} Player */
/** @typedef {{id: string, tag: string | null, players: Record<"X" | "O", Player>, result: {winner: "X" | "O" | null}}} Game */

const TAG = "club";

/** @type {Map<string, string>} By game, so a result that is delivered twice counts once. */
const results = new Map();

export const site = express();

// The signature is over the body's exact bytes.
site.post("/results", express.raw({ type: "application/json" }), (request, response) => {
  try {
    const headers = /** @type {Record<string, string>} */ (request.headers);
    const delivery = new Webhook(WEBHOOK_SECRET).verify(request.body ?? "", headers);
    const { type, data } = /** @type {{type: string, data: {game: Game}}} */ (delivery);
    if (type === "game.finished" && data.game.tag === TAG) results.set(data.game.id, summary(data.game));
    response.sendStatus(204);
  } catch (error) {
    if (!(error instanceof WebhookVerificationError)) throw error;
    response.status(401).send(error.message);
  }
});

// Whatever follows is for members only. Their session, with the provider's tokens, is an encrypted cookie.
site.use(
  auth({
    baseURL: SITE,
    issuerBaseURL: ISSUER,
    clientID: CLIENT.id,
    clientSecret: CLIENT.secret,
    secret: randomUUID(),
    authorizationParams: { response_type: "code", scope: "openid", prompt: "login" },
    enableTelemetry: false,
  }),
);
site.use(express.static(`${import.meta.dirname}/public`));

site.get("/club", (request, response) => {
  const me = request.oidc.user?.sub;
  const others = [...MEMBERS].filter(([id]) => id !== me);
  response.json({ noughts: NOUGHTS, name: MEMBERS.get(me), others, results: [...results.values()].reverse() });
});

// The frame asks when it has no token or its own is running out, so it gets a new one.
site.post("/token", async (request, response) => {
  response.json({ token: (await request.oidc.accessToken?.refresh())?.access_token });
});

site.post("/games", express.json(), async (request, response) => {
  const opponent = request.body?.opponent;
  const X = await playerId(request.oidc.user?.sub);
  const O = MEMBERS.has(opponent) ? await playerId(opponent) : "computer-classic";
  response.json(await admin("/games", { X, O, tag: TAG }));
});

/**
 * Finds the member's player, or makes one for a member who has never opened the game.
 * @param {string} externalId
 */
const playerId = async (externalId) => (await admin("/players", { externalId, name: MEMBERS.get(externalId) })).id;

/**
 * @param {string} route
 * @param {object} body
 * @returns {Promise<{id: string}>}
 */
async function admin(route, body) {
  const answer = await fetch(`${NOUGHTS}/api/v1/admin${route}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${SERVICE_KEY}` },
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(`Noughts refused ${route}: ${await answer.text()}`);
  return answer.json();
}

/** @param {Game} game */
function summary({ players, result: { winner } }) {
  // A player can rename themselves in the game. The external id still says which member they are.
  const [x, o] = [players.X, players.O].map((player) => MEMBERS.get(player.externalId ?? "") ?? player.name);
  return winner ? (winner === "X" ? `${x} beat ${o}` : `${o} beat ${x}`) : `${x} and ${o}: no winner`;
}
