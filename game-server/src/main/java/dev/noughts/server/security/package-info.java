/** Who is asking. */
@NullMarked
package dev.noughts.server.security;

import org.jspecify.annotations.NullMarked;
