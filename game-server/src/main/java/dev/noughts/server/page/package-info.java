/** The web page's addresses. Its files are in game-web. */
@NullMarked
package dev.noughts.server.page;

import org.jspecify.annotations.NullMarked;
