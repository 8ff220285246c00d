/** Service keys: tokens that let an application do part of what the operator can. */
@NullMarked
package dev.noughts.keys;

import org.jspecify.annotations.NullMarked;
