/** JSON as plain maps and lists, on Jackson's streaming parser. */
@NullMarked
package dev.noughts.cli.json;

import org.jspecify.annotations.NullMarked;
