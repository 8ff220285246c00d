// Stands where your own OpenID provider would. It asks for no password, so keep it on this machine.
import express from "express";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import Provider from "oidc-provider";
import { CLIENT, ISSUER, MEMBERS, SITE } from "./settings.js";

const API = "urn:noughts";
const DAY = 24 * 60 * 60;

const oidc = new Provider(ISSUER, {
  clients: [
    {
      client_id: CLIENT.id,
      client_secret: CLIENT.secret,
      redirect_uris: [`${SITE}/callback`],
      grant_types: ["authorization_code", "refresh_token"],
    },
  ],
  jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
  cookies: { keys: [randomUUID()] },
  ttl: { AccessToken: 300, IdToken: 300, Interaction: DAY, Session: DAY, Grant: DAY, RefreshToken: DAY },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  issueRefreshToken: () => true,

  // What Noughts needs of any provider: an access token that is a JWT, with its audience and the member's name.
  extraTokenClaims: (_, token) => ("accountId" in token ? { preferred_username: MEMBERS.get(token.accountId) } : {}),
  features: {
    devInteractions: { enabled: false },
    resourceIndicators: {
      defaultResource: () => API,
      useGrantedResource: () => true,
      getResourceServerInfo: () => ({ accessTokenFormat: "jwt", audience: "noughts", scope: "" }),
    },
  },
});

export const provider = express();

provider.get("/interaction/:id", (_, response) => {
  const buttons = [...MEMBERS].map(([id, name]) => `<button name="member" value="${id}">${name}</button>`);
  response.send(`<!doctype html><html lang="en"><title>Sign in</title><link rel="icon" href="data:,">
    <h1>Who are you?</h1><form method="post">${buttons.join(" ")}</form>`);
});

provider.post("/interaction/:id", express.urlencoded(), async (request, response) => {
  const accountId = request.body?.member;
  if (!MEMBERS.has(accountId)) return void response.status(400).send("There is no such member.");
  const grant = new oidc.Grant({ accountId, clientId: CLIENT.id });
  grant.addOIDCScope("openid");
  await oidc.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
});

provider.use(oidc.callback());
