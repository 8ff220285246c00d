/** The routes for analysis. */
@NullMarked
package dev.noughts.server.analysis;

import org.jspecify.annotations.NullMarked;
