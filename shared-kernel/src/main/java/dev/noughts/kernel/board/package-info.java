/** The grid and its marks. Squares are numbered from 1, row by row. */
@NullMarked
package dev.noughts.kernel.board;

import org.jspecify.annotations.NullMarked;
