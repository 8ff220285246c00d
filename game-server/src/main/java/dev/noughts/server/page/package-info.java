/** The web page's addresses. Its files are under resources/static. */
@NullMarked
package dev.noughts.server.page;

import org.jspecify.annotations.NullMarked;
