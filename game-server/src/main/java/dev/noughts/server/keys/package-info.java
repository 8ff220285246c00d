/** The routes by which the operator gives services their keys. */
@NullMarked
package dev.noughts.server.keys;

import org.jspecify.annotations.NullMarked;
