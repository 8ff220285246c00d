/** Saying no: every reason has a stable code and a sentence for a person. */
@NullMarked
package dev.noughts.kernel.refusal;

import org.jspecify.annotations.NullMarked;
