package dev.noughts.faults.check;

import dev.noughts.faults.evidence.GameView;

/** A game that belongs on a season's board, unless its pair had already played enough that day. */
public record SeasonGame(String board, GameView end, boolean capped) {}
