/** What Noughts is compared with. The Spring profile, {@code bare} or {@code axon}, chooses which one runs. */
@NullMarked
package dev.noughts.baselines;

import org.jspecify.annotations.NullMarked;
