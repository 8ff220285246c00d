/** People's ratings under each set of rules. */
@NullMarked
package dev.noughts.query.rating;

import org.jspecify.annotations.NullMarked;
