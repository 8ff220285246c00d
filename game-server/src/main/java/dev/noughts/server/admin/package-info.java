/** The operator's routes. */
@NullMarked
package dev.noughts.server.admin;

import org.jspecify.annotations.NullMarked;
