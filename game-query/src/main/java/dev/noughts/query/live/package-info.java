/** Games as they happen, on whichever node their commands ran. */
@NullMarked
package dev.noughts.query.live;

import org.jspecify.annotations.NullMarked;
