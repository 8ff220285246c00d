/** The command that measures Noughts and its baselines. */
@NullMarked
package dev.noughts.load;

import org.jspecify.annotations.NullMarked;
