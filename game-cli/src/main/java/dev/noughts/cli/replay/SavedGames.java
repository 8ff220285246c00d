package dev.noughts.cli.replay;

import com.ibm.icu.text.CharsetDetector;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.record.Givens;
import dev.noughts.kernel.record.RecordFile;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a file of games, and knows from its content what kind it is. */
final class SavedGames {
    private static final int MOST_MEGABYTES = 32;
    private static final int MOST_GAMES = 200_000;

    private SavedGames() {}

    static GameSource read(String file, InputStream standardInput, Givens givens) {
        String name = file.equals(GameSource.STANDARD_INPUT) ? "Standard input" : file;
        String text = text(file, name, standardInput).replace("\uFEFF", "");
        if (!text.stripLeading().startsWith("{")) {
            return records(name, text, givens);
        }
        if (text.contains("\"events\"") || !text.contains("\"moves\"")) {
            return new GameSource.Logged(Transcript.parse(text, name + " is not"));
        }
        List<String> lines = JsonLine.split(text, MOST_GAMES);
        return new GameSource.Listed(lines.size(), number -> JsonLine.read(number, lines.get(number - 1)), false);
    }

    private static GameSource records(String name, String text, Givens givens) {
        try {
            RecordFile games = RecordFile.of(text, MOST_GAMES);
            return new GameSource.Listed(games.count(), number -> games.read(number, givens), true);
        } catch (Refusal refusal) {
            if (refusal.code() == RefusalCode.TOO_LARGE) {
                throw new CliError(refusal.detail(), refusal);
            }
            // It may have been meant as events, so this says why it is not those either.
            return new GameSource.Logged(
                    Transcript.parse(text, name + " is not PSQ, SGF, PlayOK or moves such as h8 i9, nor"));
        }
    }

    private static String text(String file, String name, InputStream standardInput) {
        try (InputStream in =
                file.equals(GameSource.STANDARD_INPUT) ? standardInput : Files.newInputStream(Path.of(file))) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw new CliError(name + " is over the limit of " + MOST_MEGABYTES + " MB. Split it into parts.");
            }
            String text = new CharsetDetector().getString(bytes, null);
            if (text == null) {
                throw new CliError(name + " is not text.");
            }
            return text;
        } catch (IOException e) {
            throw CliError.cannot("read", file, e);
        }
    }
}
