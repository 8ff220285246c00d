// Gets the next token before this one expires, and as soon as it is refused.
import { followsParent, me, tokenChanged, workingToken } from "../api/account.js";
import { serverNow } from "../api/clock.js";
import { pause } from "../api/pause.js";
import { wasCancelled } from "../shell/notices.js";
import { FRAMED } from "../shell/root.js";
import { claimsOf } from "./claims.js";
import { askParent } from "./parent.js";
import { inProvidersWords, renewWithProvider } from "./provider.js";
import { noteTrouble, signInTrouble } from "./trouble.js";

const AHEAD_MS = 60_000;
const SHORTEST_LIFE_MS = 1000;
// A timer cannot wait for as long as some tokens last.
const LONGEST_WAIT_MS = 86_400_000;
const RETRIES_MS = [50, 2000, 5000, 10_000];
const LAST_RETRY_MS = 30_000;

/** A frame with nobody in it goes on asking, since its parent may begin to listen late. */
const wantsParent = () => followsParent() || (FRAMED && !me());

export async function keepSignedIn() {
  for (let tries = 0; ;) {
    const changed = tokenChanged();
    const renewable = wantsParent() || me()?.via;
    await pause(!renewable ? Infinity : workingToken() ? untilDue() : (RETRIES_MS[tries] ?? LAST_RETRY_MS), changed);
    if (!changed.aborted) await renew(tries);
    tries = changed.aborted ? 0 : tries + 1;
    if (changed.aborted && renewable) noteTrouble("");
  }
}

/** Never more than half of the time that is left, so that a try that fails is followed by others. */
function untilDue() {
  const left = (claimsOf(workingToken()).exp ?? 0) * 1000 - serverNow();
  return left < SHORTEST_LIFE_MS ? Infinity : Math.min(Math.max(left - AHEAD_MS, left / 2), LONGEST_WAIT_MS);
}

/** @param {number} tries how many have failed */
async function renew(tries) {
  if (wantsParent()) {
    askParent();
    if (tries > 0 && me() && !workingToken()) noteTrouble(signInTrouble() || "Waiting for this site to renew it.");
  } else if (me()?.via === "provider") {
    // While the token works, nothing is wrong for the player.
    await renewWithProvider().catch((error) => {
      if (!workingToken() && !wasCancelled(error)) noteTrouble(inProvidersWords(error));
    });
  }
}
