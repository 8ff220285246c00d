/** An operator's commands, which need the admin token. */
@NullMarked
package dev.noughts.cli.admin;

import org.jspecify.annotations.NullMarked;
