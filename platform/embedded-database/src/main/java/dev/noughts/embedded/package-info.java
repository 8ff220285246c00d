/** A private, durable PostgreSQL that lives in a data folder and runs for as long as the service does. */
@NullMarked
package dev.noughts.embedded;

import org.jspecify.annotations.NullMarked;
