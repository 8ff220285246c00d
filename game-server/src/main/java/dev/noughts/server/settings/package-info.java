/** What an operator can set. */
@NullMarked
package dev.noughts.server.settings;

import org.jspecify.annotations.NullMarked;
