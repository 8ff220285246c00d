/** Screen and keyboard. All output is {@code Text}, which cannot hold an escape code. */
@NullMarked
package dev.noughts.cli.terminal;

import org.jspecify.annotations.NullMarked;
