/** Games and events as the API shows them. */
@NullMarked
package dev.noughts.server.json;

import org.jspecify.annotations.NullMarked;
