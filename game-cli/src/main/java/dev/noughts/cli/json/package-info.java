/** How Jackson is set up for the API, and its complaints in plain words. */
@NullMarked
package dev.noughts.cli.json;

import org.jspecify.annotations.NullMarked;
