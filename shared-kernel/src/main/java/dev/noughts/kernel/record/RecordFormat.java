package dev.noughts.kernel.record;

/** The formats in which a game can be written. In each, the texts of several games may simply follow one another. */
public enum RecordFormat {
    PSQ("psq"),
    SGF("sgf"),
    MOVES("txt");

    private final String extension;

    RecordFormat(String extension) {
        this.extension = extension;
    }

    /** Of a file's name, without the dot. */
    public String extension() {
        return extension;
    }

    /** The game's text, to the end of its last line. */
    public String write(GameRecord game) {
        return switch (this) {
            case PSQ -> Psq.write(game);
            case SGF -> Sgf.write(game);
            case MOVES -> MoveStrings.write(game);
        };
    }
}
