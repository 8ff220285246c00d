/**
 * The engine. {@link Analysis}, {@link Expert} and {@link Amateur} are the ways in; each call builds its own working
 * state, so all are safe on any thread.
 *
 * <p>{@code Solver} settles small boards outright. On the rest, {@code Deliberation} combines {@code ThreatSearch},
 * which proves wins, with {@code Lookahead}, which only estimates, by the fitted {@code Weights}. Both read the
 * {@code Shape}s that {@code Position} keeps for every free cell.
 *
 * <p>The words come from five in a row and hold for any length. A <em>line</em> is a run of squares just long enough to
 * win. A <em>four</em> leaves a line one mark short, a <em>fork</em> leaves two different winning squares, and a
 * <em>three</em> prepares a fork. A <em>ply</em> is one side's move. A <em>cell</em> is a square counted from 0.
 */
@NullMarked
package dev.noughts.kernel.search;

import org.jspecify.annotations.NullMarked;
