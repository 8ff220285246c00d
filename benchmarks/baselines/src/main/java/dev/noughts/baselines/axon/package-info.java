/** A game against classic as Axon's defaults would have it: JDBC stores, tracking processors, no caches or batches. */
@NullMarked
package dev.noughts.baselines.axon;

import org.jspecify.annotations.NullMarked;
