/** The log, as Axon's aggregates and event processors use it. */
@NullMarked
package dev.noughts.log.axon;

import org.jspecify.annotations.NullMarked;
