/** Checking the JWTs of an application's identity provider. */
@NullMarked
package dev.noughts.server.jwt;

import org.jspecify.annotations.NullMarked;
