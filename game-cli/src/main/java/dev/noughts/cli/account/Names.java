package dev.noughts.cli.account;

import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.UserLeft;
import dev.noughts.kernel.refusal.RefusalCode;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names as they are typed. The server decides which are allowed. */
public final class Names {
    private static final Pattern LIKE_A_MOVE = Pattern.compile("[\\d, ]+|[a-t]\\d{1,2}|resign|hint|help");

    private Names() {}

    /**
     * Asks until there is an answer.
     *
     * @param usual what an empty line means, if anything
     */
    public static String ask(Shell shell, String question, @Nullable String usual) {
        while (true) {
            String name = shell.keyboard().ask(Text.of(question + (usual == null ? "" : " [" + usual + "]") + ": "));
            if (name.equalsIgnoreCase("quit")) {
                throw UserLeft.byChoice();
            }
            if (!shell.isInteractive() && LIKE_A_MOVE.matcher(name).matches()) {
                throw new CliError("Expected a name, but \"" + name
                        + "\" looks like a move. Give --name, or put each name on a line before the moves.");
            }
            if (!name.isEmpty()) {
                return name;
            }
            if (usual != null) {
                return usual;
            }
        }
    }

    /** A person can choose another name, but a pipe's next line was meant for the next question. */
    public static void explainOrRethrow(Shell shell, Refused refused) {
        if (!shell.isInteractive()) {
            throw refused;
        }
        refused.rethrowUnless(RefusalCode.NAME_TAKEN, RefusalCode.INVALID_REQUEST);
        shell.out().warn(refused.getMessage());
    }

    /** Refuses an argument that Java could not decode, rather than passing on what is left of it. */
    public static String given(String name) {
        return given("name", name);
    }

    /** The same for any other text that is to be stored or looked up. */
    public static String given(String what, String text) {
        if (text.contains("\uFFFD")) {
            throw new CliError("The " + what + " \"" + text
                    + "\" did not arrive whole. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
        }
        return text.strip();
    }

    public static boolean same(String one, String other) {
        return folded(one).equals(folded(other));
    }

    /** The same for two names that count as one. */
    public static String folded(String name) {
        String visible = Normalizer.normalize(name, Normalizer.Form.NFKC).replaceAll("\\p{Cf}", "");
        return visible.strip().replaceAll(" +", " ").toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
