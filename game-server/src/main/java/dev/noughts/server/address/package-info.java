/** Where clients see the service. */
@NullMarked
package dev.noughts.server.address;

import org.jspecify.annotations.NullMarked;
