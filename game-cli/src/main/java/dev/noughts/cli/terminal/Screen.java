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
import java.util.stream.Stream;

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

    /** Prints part of a long text, with its line breaks and nothing else that a terminal would obey. */
    public void passage(String part) {
        write(Stream.of(part.replace("\r", "").split("\n", -1))
                .map(line -> render(Text.of(line)))
                .collect(joining(System.lineSeparator())));
    }

    /** Whether to draw with box characters rather than ASCII. */
    public boolean drawsLines() {
        return colour && charset.newEncoder().canEncode("│─┼");
    }

    String render(Text text) {
        return text.render(colour);
    }

    void write(String rendered) {
        bytes(rendered.getBytes(charset));
    }

    /** Writes them unchecked, so they are for a file or a pipe. */
    public synchronized void bytes(byte[] bytes) {
        try {
            stream.write(bytes);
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
