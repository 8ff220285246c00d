package dev.noughts.kernel.identity;

import java.util.UUID;

/** Names a person, a bot, a guest or a level of the computer. The log knows players by nothing else. */
public record PlayerId(String value) {
    private static final int UUID_LENGTH = 36;
    private static final int VERSION_AT = 14;
    private static final char BOT_VERSION = '8';

    /** A bot's id is a UUID of version 8, which RFC 9562 leaves to applications. So the log alone tells bots apart. */
    public static PlayerId ofBot(UUID random) {
        StringBuilder id = new StringBuilder(random.toString());
        id.setCharAt(VERSION_AT, BOT_VERSION);
        return new PlayerId(id.toString());
    }

    public boolean isBot() {
        return value.length() == UUID_LENGTH && value.charAt(VERSION_AT) == BOT_VERSION;
    }

    public boolean isComputer() {
        return Level.playedBy(this).isPresent();
    }

    @Override
    public String toString() {
        return value;
    }
}
