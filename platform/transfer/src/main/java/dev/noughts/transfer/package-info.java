/** Export and import. docs/events.md describes the file. */
@NullMarked
package dev.noughts.transfer;

import org.jspecify.annotations.NullMarked;
