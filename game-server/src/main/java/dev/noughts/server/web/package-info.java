/** How Spring MVC and Jetty are set up, and the checks that every API request passes. */
@NullMarked
package dev.noughts.server.web;

import org.jspecify.annotations.NullMarked;
