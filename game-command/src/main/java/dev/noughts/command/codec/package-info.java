/** The stored form of events that are plain records. */
@NullMarked
package dev.noughts.command.codec;

import org.jspecify.annotations.NullMarked;
