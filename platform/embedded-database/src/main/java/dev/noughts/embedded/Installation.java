package dev.noughts.embedded;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of PostgreSQL server programs that run on this machine. */
record Installation(Path bin, int major) {
    private static final Pattern MAJOR = Pattern.compile("\\(PostgreSQL\\) (\\d{1,3})");
    private static final Pattern SHELL_SYNTAX = Pattern.compile("[$`\"]");

    Installation {
        // initdb and pg_ctl hand this path to a shell, in nothing but double quotes.
        if (SHELL_SYNTAX.matcher(bin.toString()).find()) {
            throw new CannotStart("PostgreSQL cannot run from " + bin + ", since that path has a $, ` or \" in it."
                    + " Use a folder without one.");
        }
    }

    /** Empty for a folder of client programs only, or of programs that do not run. */
    static Optional<Installation> at(Path bin) {
        if (!Stream.of("postgres", "initdb", "pg_ctl").allMatch(name -> Files.isExecutable(program(bin, name)))) {
            return Optional.empty();
        }
        Matcher version = MAJOR.matcher(askVersion(bin).output());
        return version.find()
                ? Optional.of(new Installation(bin.toAbsolutePath(), Integer.parseInt(version.group(1))))
                : Optional.empty();
    }

    static Program.Result askVersion(Path bin) {
        return Program.run(Program.of(List.of(program(bin, "postgres").toString(), "--version")));
    }

    Path program(String name) {
        return program(bin, name);
    }

    private static Path program(Path bin, String name) {
        return bin.resolve(Platform.CURRENT == Platform.WINDOWS ? name + ".exe" : name);
    }
}
