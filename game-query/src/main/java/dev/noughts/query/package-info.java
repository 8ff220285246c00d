/** The read side. Questions come through Axon's query gateway, or {@link dev.noughts.query.Queries} for short. */
@NullMarked
package dev.noughts.query;

import org.jspecify.annotations.NullMarked;
