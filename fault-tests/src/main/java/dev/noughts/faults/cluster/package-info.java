/** Real processes: nodes started from the packaged jar, and one PostgreSQL. */
@NullMarked
package dev.noughts.faults.cluster;

import org.jspecify.annotations.NullMarked;
