package dev.noughts.server.json;

/** An event and the game just after it. */
public record FrameJson(EventJson event, GameJson game) {}
