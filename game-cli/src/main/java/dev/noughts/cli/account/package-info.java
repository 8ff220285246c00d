/** Who the user is on each server: registering, and keeping the token. */
@NullMarked
package dev.noughts.cli.account;

import org.jspecify.annotations.NullMarked;
