/** A network that tests can break. */
@NullMarked
package dev.noughts.testproxy;

import org.jspecify.annotations.NullMarked;
