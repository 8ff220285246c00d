/** A whole run: the faults, their seeded order, and gathering the evidence afterwards. */
@NullMarked
package dev.noughts.faults.run;

import org.jspecify.annotations.NullMarked;
