/** Building the views anew, and checking them against the log. */
@NullMarked
package dev.noughts.query.upkeep;

import org.jspecify.annotations.NullMarked;
