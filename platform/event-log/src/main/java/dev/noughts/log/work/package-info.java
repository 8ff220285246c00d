/** Background work that outlives failures. */
@NullMarked
package dev.noughts.log.work;

import org.jspecify.annotations.NullMarked;
