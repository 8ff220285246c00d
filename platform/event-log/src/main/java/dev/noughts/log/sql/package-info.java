/** Small helpers for the SQL of projections. */
@NullMarked
package dev.noughts.log.sql;

import org.jspecify.annotations.NullMarked;
