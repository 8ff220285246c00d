/** The addresses of the web page and the API reference. Their files are in game-web. */
@NullMarked
package dev.noughts.server.page;

import org.jspecify.annotations.NullMarked;
