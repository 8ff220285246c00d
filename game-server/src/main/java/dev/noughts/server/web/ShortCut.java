package dev.noughts.server.web;

import org.eclipse.jetty.server.Request;

/** Sees each request before the servlet context does, and may answer it. */
public interface ShortCut extends Request.Handler {}
