package dev.noughts.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Standard output or standard error. */
public record Screen(OutputStream stream, Charset charset, boolean colour) {

    public void line(Text text) {
        write(render(text) + System.lineSeparator());
    }

    public void line(String text) {
        line(Text.of(text));
    }

    public void lines(List<Text> lines) {
        write(lines.stream().map(line -> render(line) + System.lineSeparator()).collect(joining()));
    }

    public void lines(String text) {
        lines(text.lines().map(Text::of).toList());
    }

    public void warn(String text) {
        line(Text.of(TextStyle.WARNING, text));
    }

    public void blank() {
        line(Text.EMPTY);
    }

    /** Prints JSON with the same meaning and nothing that a terminal would obey. */
    public void json(String json) {
        String beyondCharset = charset.equals(UTF_8) ? "" : "|[^\\x00-\\x7F]";
        Pattern escaped = Pattern.compile(Text.UNSAFE.pattern() + beyondCharset);
        lines(json.lines()
                .map(line -> Text.of(escaped.matcher(line).replaceAll(Screen::jsonEscape)))
                .toList());
    }

    /** Whether to draw with box characters rather than ASCII. */
    public boolean drawsLines() {
        return colour && charset.newEncoder().canEncode("│─┼");
    }

    String render(Text text) {
        return text.render(colour);
    }

    synchronized void write(String rendered) {
        try {
            stream.write(rendered.getBytes(charset));
            stream.flush();
        } catch (IOException e) {
            throw CliError.reason(e).contains("pipe")
                    ? UserLeft.byClosedPipe()
                    : CliError.cannot("write", "the output", e);
        }
    }

    private static String jsonEscape(MatchResult match) {
        return match.group()
                .chars()
                .mapToObj(unit -> String.format(Locale.ROOT, "\\\\u%04x", unit))
                .collect(joining());
    }
}
