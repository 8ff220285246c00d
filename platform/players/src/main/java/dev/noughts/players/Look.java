package dev.noughts.players;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.SpoofChecker;
import dev.noughts.log.Sha256;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a name looks like in one case. Two names imitate each other if they share a shape and spell it differently.
 * {@code SpoofChecker.areConfusable} cannot serve: no index helps it, and it takes Bob李 and B0b李 for different scripts.
 *
 * @param shape ICU's skeleton, without the case of Latin letters
 * @param scripts the script behind each character of the shape
 */
record Look(String shape, String scripts) {
    private static final SpoofChecker ICU = new SpoofChecker.Builder().build();
    private static final Set<Integer> WRITTEN_WITH_HAN =
            Set.of(UScript.HIRAGANA, UScript.KATAKANA, UScript.HANGUL, UScript.BOPOMOFO);

    /** As typed and in either case, since anyone may change the case of their name: в is no b, but В is a B. */
    static List<Look> allOf(Name name) {
        return Stream.of(Name.visible(name.text()), name.folded(), UCharacter.toUpperCase(Locale.ROOT, name.folded()))
                .distinct()
                .map(Look::of)
                .distinct()
                .toList();
    }

    static String shapeOf(String text) {
        char[] skeleton = ICU.getSkeleton(text).toCharArray();
        for (int i = 0; i < skeleton.length; i++) {
            // Not other capitals: Г would become γ, and then y.
            skeleton[i] = skeleton[i] < 128 ? Character.toLowerCase(skeleton[i]) : skeleton[i];
        }
        // The skeleton of I is l, so that of i has to be.
        return ICU.getSkeleton(new String(skeleton)).replace('i', 'l');
    }

    boolean isLatin() {
        return scripts.chars().allMatch(script -> script == UScript.LATIN);
    }

    /** Whether it could imitate a name of plain Latin letters. */
    boolean passesForLatin() {
        return !isLatin() && shape.chars().allMatch(c -> c < 128);
    }

    LookHash hash() {
        return new LookHash(hash(shape), hash(shape + "\n" + scripts));
    }

    private static long hash(String text) {
        return ByteBuffer.wrap(Sha256.of(text)).getLong();
    }

    private static Look of(String text) {
        int[] characters = text.codePoints().toArray();
        int[] scripts = scriptsOf(characters);
        StringBuilder shape = new StringBuilder();
        StringBuilder spelling = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= characters.length; end++) {
            if (end == characters.length || scripts[end] != scripts[start]) {
                String run = shapeOf(new String(characters, start, end - start));
                shape.append(run);
                spelling.append(Character.toString(scripts[start]).repeat(run.length()));
                start = end;
            }
        }
        return new Look(shape.toString(), spelling.toString());
    }

    /** Digits and signs go with the letters, the Latin ones if there is a choice, so that B0b is spelt as Bob is. */
    private static int[] scriptsOf(int[] characters) {
        int[] scripts = Arrays.stream(characters)
                .map(UScript::getScript)
                .map(script -> WRITTEN_WITH_HAN.contains(script) ? UScript.HAN : script)
                .toArray();
        int usual = Arrays.stream(scripts)
                .filter(Look::isOfLetters)
                .reduce((first, next) -> next == UScript.LATIN ? next : first)
                .orElse(UScript.LATIN);
        return Arrays.stream(scripts)
                .map(script -> isOfLetters(script) ? script : usual)
                .toArray();
    }

    private static boolean isOfLetters(int script) {
        return script != UScript.COMMON && script != UScript.INHERITED && script != UScript.UNKNOWN;
    }
}
