package dev.noughts.query.standing;

import dev.noughts.query.bus.Query;
import java.util.function.Consumer;

/**
 * Hands a board to {@code reader} page by page, as of one moment, and answers with the number of its lines. The reader
 * runs in that moment's transaction, so it must not wait for a client.
 */
public record ReadWholeBoard(Ranking top, Consumer<Ranking.Page> reader) implements Query<Long> {}
