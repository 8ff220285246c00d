/** Runs someone else's Gomocup engine, and trusts it in nothing. */
@NullMarked
package dev.noughts.cli.gomocup.engine;

import org.jspecify.annotations.NullMarked;
