/** Real processes: nodes started from the packaged jar, and PostgreSQL, alone or under Patroni. */
@NullMarked
package dev.noughts.faults.cluster;

import org.jspecify.annotations.NullMarked;
