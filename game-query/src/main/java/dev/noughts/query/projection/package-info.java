/** Turning the log into views. */
@NullMarked
package dev.noughts.query.projection;

import org.jspecify.annotations.NullMarked;
