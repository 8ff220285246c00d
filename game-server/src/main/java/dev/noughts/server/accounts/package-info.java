/** The routes for players and their accounts. */
@NullMarked
package dev.noughts.server.accounts;

import org.jspecify.annotations.NullMarked;
