package dev.noughts.embedded;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Chooses the PostgreSQL to run: the one asked for, else an installed one, else the bundled one. */
record Installations(String asked, List<Path> binFolders) {
    static final String VARIABLE = "NOUGHTS_POSTGRES";
    private static final int OLDEST_MAJOR = 15;

    static Installations of(Platform platform, Map<String, String> variables) {
        Map<String, String> environment = platform.environment(variables);
        Stream<Path> onPath = Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .map(File::new)
                .filter(folder -> folder.isAbsolute() && folder.isDirectory())
                .map(File::toPath);
        Stream<Path> packaged = Stream.of(
                        newestFirst("/usr/lib/postgresql", ""),
                        newestFirst("/usr", "pgsql-"),
                        newestFirst("/opt/homebrew/opt", "postgresql"),
                        newestFirst("/usr/local/opt", "postgresql"),
                        newestFirst("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
                        Stream.ofNullable(environment.get("CONDA_PREFIX")).map(File::new))
                .flatMap(homes -> homes)
                .map(home -> home.toPath().resolve("bin"));
        return new Installations(
                environment.getOrDefault(VARIABLE, "").strip(),
                Stream.concat(onPath, packaged).distinct().toList());
    }

    /** Existing data can only be read by the major version that wrote it. */
    Installation choose(OptionalInt dataMajor, Path unpackInto) throws IOException {
        if (asked.isEmpty()) {
            Optional<Installation> installed = binFolders.stream()
                    .flatMap(bin -> Installation.at(bin).stream())
                    .filter(found -> suits(found.major(), dataMajor))
                    .findFirst();
            if (installed.isPresent()) {
                return installed.get();
            }
        }
        if (asked.isEmpty() || asked.equalsIgnoreCase("bundled")) {
            require(BundledPostgres.MAJOR, dataMajor);
            return BundledPostgres.unpackedIn(unpackInto);
        }
        Installation named = Installation.at(Path.of(asked))
                .or(() -> Installation.at(Path.of(asked, "bin")))
                .orElseThrow(() -> new CannotStart(VARIABLE + " names " + asked
                        + ", which has no working postgres, initdb and pg_ctl."
                        + " Set it to PostgreSQL's bin folder or to 'bundled', or unset it."));
        require(named.major(), dataMajor);
        return named;
    }

    private static boolean suits(int major, OptionalInt dataMajor) {
        return dataMajor.isPresent() ? major == dataMajor.getAsInt() : major >= OLDEST_MAJOR;
    }

    private void require(int major, OptionalInt dataMajor) {
        if (suits(major, dataMajor)) {
            return;
        }
        if (dataMajor.isEmpty()) {
            throw new CannotStart(VARIABLE + " names PostgreSQL " + major + ", but " + OLDEST_MAJOR
                    + " or newer is needed. Name a newer one, or unset it.");
        }
        int needed = dataMajor.getAsInt();
        String obstacle = asked.isEmpty() ? "which was not found" : "but " + VARIABLE + " chooses " + major;
        String remedy = needed == BundledPostgres.MAJOR
                ? "Set %s to 'bundled', or unset it.".formatted(VARIABLE)
                : "Install PostgreSQL " + needed + ", or set " + VARIABLE + " to its bin folder.";
        throw new CannotStart("The data folder was made by PostgreSQL " + needed + ", " + obstacle + ". " + remedy);
    }

    private static Stream<File> newestFirst(String parent, String prefix) {
        return Stream.ofNullable(new File(parent).listFiles((folder, name) -> name.startsWith(prefix)))
                .flatMap(Arrays::stream)
                .sorted(Comparator.reverseOrder());
    }
}
