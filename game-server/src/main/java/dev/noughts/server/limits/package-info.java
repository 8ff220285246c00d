/** Limits on how much one player or address may ask of a node. */
@NullMarked
package dev.noughts.server.limits;

import org.jspecify.annotations.NullMarked;
