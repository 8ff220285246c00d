import { once } from "node:events";
import { provider } from "./provider.js";
import { ISSUER, SITE } from "./settings.js";
import { site } from "./site.js";

await once(provider.listen(Number(new URL(ISSUER).port), "127.0.0.1"), "listening");
await once(site.listen(Number(new URL(SITE).port), "127.0.0.1"), "listening");
console.log(`The site is ready at ${SITE}`);
