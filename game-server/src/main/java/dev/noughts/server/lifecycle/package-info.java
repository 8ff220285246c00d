/** Starting, staying healthy and stopping. */
@NullMarked
package dev.noughts.server.lifecycle;

import org.jspecify.annotations.NullMarked;
