/** Posts what the log holds to other applications, signed as Standard Webhooks says. It knows no game. */
@NullMarked
package dev.noughts.webhooks;

import org.jspecify.annotations.NullMarked;
