/** Times the pairing of a Swiss, through the rules and the matching that the server uses. */
@NullMarked
package dev.noughts.pairing;

import org.jspecify.annotations.NullMarked;
