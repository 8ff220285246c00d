// Signing in with the installation's OpenID provider, by authorization code with PKCE.
/** @import * as Library from "oidc-client-ts" */
import { accountChanged, adoptKept, me, signOut, tokenChanged } from "../api/account.js";
import { installation } from "../api/installation.js";
import { signIn } from "../api/profile.js";
import { runErrand } from "../shell/errands.js";
import { announce, messageOf } from "../shell/notices.js";
import { FRAMED, pathOf, ROOT } from "../shell/root.js";
import { load, save, STORAGE_PREFIX } from "../shell/storage.js";
import { claimsOf } from "./claims.js";
import { noteTrouble, reasonFor } from "./trouble.js";

const PATIENCE_SECONDS = 10;

/** Providers do not let their pages be framed. */
export const providerOffered = () => !!installation.oidc && !FRAMED;

/** @returns {Promise<typeof Library>} */
async function library() {
  // Its build for browsers is a classic script, which sets this global.
  if (!("oidc" in window)) {
    await new Promise((onload, reject) => {
      const onerror = () => reject(new Error("Part of this page did not load."));
      const src = `${ROOT}/assets/oidc-client-ts/oidc-client-ts.min.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }
  return Reflect.get(window, "oidc");
}

/** A new one reads the provider's metadata again, which shows that it is there before the page is left for it. */
async function newClient() {
  if (!installation.oidc) throw new Error("This installation no longer has a sign-in provider.");
  if (!isSecureContext) throw new Error("Signing in needs a page that is served over HTTPS.");
  const { issuer, clientId, audience } = installation.oidc;
  const { UserManager, WebStorageStateStore } = await library();
  const store = (/** @type {string} */ name) => new WebStorageStateStore({ prefix: `${STORAGE_PREFIX}${name}.` });
  // Providers differ in which parameter names an API. Without one, the client is the audience, of its ID token.
  const forApi = audience !== clientId;
  const resource = forApi && URL.canParse(audience) ? audience : undefined;
  return new UserManager({
    authority: issuer,
    client_id: clientId,
    redirect_uri: `${location.origin}${ROOT}/`,
    resource,
    extraQueryParams: forApi ? { audience } : {},
    extraTokenParams: resource ? { resource } : {},
    userStore: store("grant"),
    stateStore: store("attempt"),
    requestTimeoutInSeconds: PATIENCE_SECONDS,
    // Each tab would spend the same refresh token.
    automaticSilentRenew: false,
  });
}

/** @param {Library.User | null} grant */
function tokenOf(grant) {
  const audience = installation.oidc?.audience;
  const token = [grant?.access_token, grant?.id_token].find((jwt) => [claimsOf(jwt).aud].flat().includes(audience));
  if (!token) throw new Error(`The provider gave no JWT for the audience “${audience}”. Tell whoever runs this site.`);
  return token;
}

/** @param {unknown} error */
export function inProvidersWords(error) {
  const { name, error: code } = /** @type {Partial<Library.ErrorResponse>} */ (error);
  if (name === "TypeError" || name === "ErrorTimeout") return "The sign-in provider cannot be reached.";
  if (code === "access_denied") return "The sign-in was cancelled or denied.";
  return code ? `The sign-in provider says: ${messageOf(error)}` : reasonFor(error);
}

/** A provider that rotates refresh tokens ends the session when one is used twice, so tabs take turns. */
const inTurn = (/** @type {() => Promise<void>} */ work) => navigator.locks.request(`${STORAGE_PREFIX}grant`, work);

export const goToProvider = () =>
  runErrand({ topic: "account", label: "Going to sign in…", final: true }, async () => {
    const client = await newClient();
    const { scopes_supported: known } = await client.metadataService.getMetadata();
    save("return", pathOf() + location.search);
    await client.signinRedirect({
      scope: known?.includes("offline_access") ? "openid profile offline_access" : "openid profile",
      // The provider's own session would bring the same person back unasked.
      prompt: load("signed-out", false) ? "login" : undefined,
    });
  }).catch((error) => noteTrouble(inProvidersWords(error)));

/** Finishes the sign-in, if this is where the provider has sent the person back to. */
export async function returnFromProvider() {
  const answer = new URL(location.href);
  const has = (/** @type {string} */ parameter) => answer.searchParams.has(parameter);
  if (!providerOffered() || pathOf() !== "/" || !has("state") || !(has("code") || has("error"))) return;
  history.replaceState(null, "", location.origin + ROOT + load("return", "/"));
  try {
    const grant = await (await newClient()).signinRedirectCallback(answer.href);
    await signIn(tokenOf(grant), undefined, "provider");
    save("signed-out", null);
    announce(`Signed in as ${me()?.name}.`);
  } catch (error) {
    noteTrouble(inProvidersWords(error));
  }
}

/** Trades the refresh token for a new token, unless another tab has just done so. */
export function renewWithProvider() {
  const [done, left] = [tokenChanged(), accountChanged()];
  return inTurn(async () => {
    adoptKept();
    if (done.aborted) return;
    const client = await newClient();
    if (!(await client.getUser())?.refresh_token) throw new Error("Sign in again to carry on.");
    const grant = await client.signinSilent({ resource: client.settings.resource }).catch(async (error) => {
      if (error.error !== "invalid_grant") throw error;
      await client.removeUser();
      throw new Error("Sign in again to carry on.", { cause: error });
    });
    await signIn(tokenOf(grant), left, "provider");
  });
}

/** Signs out of this page. The provider's own session goes on. */
export function leaveProvider() {
  save("signed-out", true);
  if (me()?.via === "provider") signOut();
  return inTurn(async () => (await newClient()).removeUser());
}
