import { randomUUID } from "node:crypto";
import { env } from "node:process";

export const SITE = env.SITE_URL ?? "http://127.0.0.1:3000";
export const ISSUER = env.ISSUER_URL ?? "http://127.0.0.1:3001";
export const NOUGHTS = env.NOUGHTS_SERVER ?? "http://127.0.0.1:8080/play";
export const SERVICE_KEY = required("NOUGHTS_KEY");
export const WEBHOOK_SECRET = required("WEBHOOK_SECRET");

/** The site's registration with its provider. Both run in one process here, so they can make a secret up. */
export const CLIENT = { id: "site", secret: randomUUID() };

/** The site's user table: each one's name, by the id that is their `sub`. */
export const MEMBERS = new Map([
  ["member-1", "Ada"],
  ["member-2", "Grace"],
  ["member-3", "Alan"],
]);

/** @param {string} name */
function required(name) {
  const value = env[name];
  if (!value) throw new Error(`Set ${name}, as docs/behind-your-application.md shows.`);
  return value;
}
