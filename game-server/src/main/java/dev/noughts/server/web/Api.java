package dev.noughts.server.web;

import jakarta.servlet.http.HttpServletRequest;

/** Where the API lives. */
public final class Api {
    public static final String ROOT = "/api/v1";
    public static final String SOCKET = ROOT + "/socket";

    private Api() {}

    static boolean covers(HttpServletRequest request) {
        return request.getServletPath().startsWith(ROOT + "/");
    }
}
