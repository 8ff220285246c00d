/** The write side: a package for each feature, and the {@link dev.noughts.command.bus.Commands bus} that leads to them. */
@NullMarked
package dev.noughts.command;

import org.jspecify.annotations.NullMarked;
