/** How each level of the computer chooses its move. */
@NullMarked
package dev.noughts.kernel.computer;

import org.jspecify.annotations.NullMarked;
