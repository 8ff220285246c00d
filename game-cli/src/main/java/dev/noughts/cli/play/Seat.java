package dev.noughts.cli.play;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;

/**
 * A game, and the account that plays in it.
 *
 * @param isNew whether the game was just started or joined, rather than resumed
 */
record Seat(SignedInPlayer account, GameSnapshot game, boolean isNew) {}
