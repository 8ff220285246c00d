// What this installation offers. The page shows nothing that it would refuse.
import { ROOT } from "../shell/root.js";
import { refusedAs, request } from "./http.js";

/** @typedef {{issuer: string, clientId: string, audience: string}} Provider */

/** Until the server has answered, what version 1.0.0 offers. */
export const installation = {
  /** @type {"open" | "closed"} */
  registration: "open",
  /** @type {"public" | "players"} */
  reads: "public",
  positionAnalysis: true,
  /** @type {Provider | null} */
  oidc: null,
  /** @type {string[]} */
  frameAncestors: [],
};

export const readsArePublic = () => installation.reads === "public";

/** @param {AbortSignal} [signal] */
export async function readInstallation(signal) {
  try {
    Object.assign(installation, await request("GET", "/installation", { under: ROOT, signal }));
  } catch (error) {
    // During a rolling upgrade, a node of version 1.0.0 may be the one that answers.
    if (!refusedAs(error, "not-found")) throw error;
  }
}
