/** The set of view tables, and the rows of its board view. */
@NullMarked
package dev.noughts.query.store;

import org.jspecify.annotations.NullMarked;
