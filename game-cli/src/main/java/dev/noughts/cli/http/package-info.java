/** Reaching a server: its address, requests, refusals, and trying again. */
@NullMarked
package dev.noughts.cli.http;

import org.jspecify.annotations.NullMarked;
