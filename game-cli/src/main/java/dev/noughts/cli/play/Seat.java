package dev.noughts.cli.play;

import dev.noughts.cli.account.Account;
import dev.noughts.cli.api.Game;

/** A game, and the account that plays in it. */
record Seat(Account account, Game game) {}
