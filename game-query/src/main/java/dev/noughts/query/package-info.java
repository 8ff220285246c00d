/** The read side: a package for each view, and the {@link dev.noughts.query.bus.Queries bus} that leads to them. */
@NullMarked
package dev.noughts.query;

import org.jspecify.annotations.NullMarked;
