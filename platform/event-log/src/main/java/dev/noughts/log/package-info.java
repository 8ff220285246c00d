/** An append-only log of events on PostgreSQL, in which live order is replay order. */
@NullMarked
package dev.noughts.log;

import org.jspecify.annotations.NullMarked;
