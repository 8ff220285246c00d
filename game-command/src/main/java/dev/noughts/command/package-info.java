/** The write side. {@link dev.noughts.command.GameCommands} is its front door. */
@NullMarked
package dev.noughts.command;

import org.jspecify.annotations.NullMarked;
