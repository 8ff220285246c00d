/** The one place where tests get a real PostgreSQL. */
@NullMarked
package dev.noughts.testdb;

import org.jspecify.annotations.NullMarked;
