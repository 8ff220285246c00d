/** The application: HTTP and the socket, in front of the two sides and the platform. */
@NullMarked
package dev.noughts.server;

import org.jspecify.annotations.NullMarked;
