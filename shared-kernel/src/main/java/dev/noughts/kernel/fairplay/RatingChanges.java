package dev.noughts.kernel.fairplay;

/** What a game did to each side's rating, in the whole points that are shown. */
public record RatingChanges(int x, int o) {}
