/** The bans that are yet to be carried out. */
@NullMarked
package dev.noughts.query.ban;

import org.jspecify.annotations.NullMarked;
