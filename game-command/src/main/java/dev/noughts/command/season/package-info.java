/** Starting seasons. Each has a stream with a derived id, so the log settles which comes next. */
@NullMarked
package dev.noughts.command.season;

import org.jspecify.annotations.NullMarked;
