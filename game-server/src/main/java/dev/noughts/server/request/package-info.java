/** Reading requests as people type them, and refusing what is ambiguous. */
@NullMarked
package dev.noughts.server.request;

import org.jspecify.annotations.NullMarked;
