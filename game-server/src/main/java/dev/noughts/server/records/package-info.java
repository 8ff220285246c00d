/** Games as files of other programs' formats: reading one that is sent, and writing any game as one. */
@NullMarked
package dev.noughts.server.records;

import org.jspecify.annotations.NullMarked;
