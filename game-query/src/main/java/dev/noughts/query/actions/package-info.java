/** The record of what operators have changed. */
@NullMarked
package dev.noughts.query.actions;

import org.jspecify.annotations.NullMarked;
