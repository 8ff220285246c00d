/** Games as other programs save them: PSQ, SGF, PlayOK and move strings. A record's h9 is column h, row 9 from the top. */
@NullMarked
package dev.noughts.kernel.record;

import org.jspecify.annotations.NullMarked;
