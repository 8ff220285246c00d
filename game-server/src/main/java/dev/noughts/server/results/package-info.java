/** Results for other applications: a feed to read, and webhooks that post them. */
@NullMarked
package dev.noughts.server.results;

import org.jspecify.annotations.NullMarked;
