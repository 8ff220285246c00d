/** Head to head. */
@NullMarked
package dev.noughts.query.versus;

import org.jspecify.annotations.NullMarked;
