// An OpenID provider for the browser tests: node provider.js PORT REDIRECT_URI. Any name signs in, and chooses its tokens:
// "Brief …" has ones that last seconds, and "Once …" no refresh token. Refresh tokens rotate.
const { generateKeyPairSync, sign } = require("node:crypto");
const { createServer } = require("node:http");

const [port, redirectUri] = process.argv.slice(2);
const issuer = `http://localhost:${port}`;
const audience = "https://noughts.test/api";
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const lifetime = (name) => (name.startsWith("Brief") ? 5 : 3600);

const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,"><form>
  <label>Login <input name="login"></label> <button>Continue</button> <button name="deny">Deny</button></form>`;

const configuration = {
  clients: [
    {
      client_id: "page",
      token_endpoint_auth_method: "none",
      redirect_uris: [redirectUri],
      grant_types: ["authorization_code", "refresh_token"],
    },
  ],
  jwks: { keys: [{ ...privateKey.export({ format: "jwk" }), kid: "only" }] },
  cookies: { keys: ["for tests only"] },
  claims: { openid: ["sub"], profile: ["name"] },
  conformIdTokenClaims: false,
  clientBasedCORS: () => true,
  findAccount: (_, name) => ({ accountId: name, claims: () => ({ sub: name, name }) }),
  extraTokenClaims: (_, token) => ({ preferred_username: token.accountId }),
  issueRefreshToken: (_, client, code) => !code.accountId.includes("Once"),
  rotateRefreshToken: true,
  ttl: { AccessToken: (_, token) => lifetime(token.accountId) },
  features: {
    // Its own forms load a font from another host.
    devInteractions: { enabled: false },
    resourceIndicators: { getResourceServerInfo: () => ({ scope: "", audience, accessTokenFormat: "jwt" }) },
  },
};

/** A token such as a site gets for its user by its own means. */
function mint(name, expired) {
  const exp = Math.ceil(Date.now() / 1000) + (expired ? -3600 : lifetime(name));
  const parts = [{ alg: "RS256", kid: "only" }, { iss: issuer, aud: audience, sub: name, name, exp }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}

async function interact(provider, query, request, response) {
  const { prompt, session, params } = await provider.interactionDetails(request, response);
  const finish = (result) => provider.interactionFinished(request, response, result);
  if (prompt.name === "consent") {
    const grant = new provider.Grant({ accountId: session.accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    return finish({ consent: { grantId: await grant.save() } });
  }
  if (query.has("deny")) return finish({ error: "access_denied" });
  if (query.has("login")) return finish({ login: { accountId: query.get("login") } });
  response.setHeader("Content-Type", "text/html").end(FORM);
}

import(require.resolve("oidc-provider", { paths: [`${__dirname}/../../../../../game-web`] })).then(({ Provider }) => {
  const provider = new Provider(issuer, configuration);
  provider.on("server_error", (_, error) => console.error(error));
  const handle = provider.callback();
  createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (pathname === "/mint") response.end(mint(searchParams.get("name"), searchParams.has("expired")));
    else if (pathname.startsWith("/interaction/")) interact(provider, searchParams, request, response);
    else handle(request, response);
  }).listen(port, "127.0.0.1");
});

// It ends with the tests, however they end.
process.stdin.on("end", process.exit).resume();
