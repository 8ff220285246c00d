/** What projections share: batches, sets of tables, and a follower for each view. */
@NullMarked
package dev.noughts.log.view;

import org.jspecify.annotations.NullMarked;
