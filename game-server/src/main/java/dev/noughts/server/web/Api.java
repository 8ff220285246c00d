package dev.noughts.server.web;

import jakarta.servlet.http.HttpServletRequest;

/** Where the API lives. */
public final class Api {
    public static final String ROOT = "/api/v1";

    private Api() {}

    static boolean covers(HttpServletRequest request) {
        return request.getServletPath().startsWith(ROOT + "/");
    }
}
