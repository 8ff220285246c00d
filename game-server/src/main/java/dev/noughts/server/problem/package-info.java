/** Every error as application/problem+json, the framework's own included. */
@NullMarked
package dev.noughts.server.problem;

import org.jspecify.annotations.NullMarked;
