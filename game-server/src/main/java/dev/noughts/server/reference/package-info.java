/** The API reference: resources/openapi.yaml as JSON, and Swagger UI to read and try it. */
@NullMarked
package dev.noughts.server.reference;

import org.jspecify.annotations.NullMarked;
