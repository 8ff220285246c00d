/** Where the client's files are, and how those that hold secrets are written. */
@NullMarked
package dev.noughts.cli.files;

import org.jspecify.annotations.NullMarked;
