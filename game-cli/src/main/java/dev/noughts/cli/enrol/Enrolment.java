package dev.noughts.cli.enrol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.admin.AdminConnection;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.files.Folders;
import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Consent;
import dev.noughts.cli.terminal.Shell;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code noughts tournament enrol}. */
public final class Enrolment {

    @Option(names = "--bots", order = 1, description = "Programs will play as them. That cannot be changed later.")
    private boolean bots;

    @Option(
            names = "--tokens",
            paramLabel = "FILE",
            order = 2,
            description =
                    "Where the tokens are kept. Default: class-tokens.csv beside class.csv. A later run reuses them.")
    private @Nullable Path tokens;

    @Option(
            names = "--column",
            paramLabel = "COLUMN",
            split = ",",
            order = 3,
            description = "Where the names are: a heading, or a number from 1. Several are joined.")
    private List<String> columns = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", order = 4, description = "Such as windows-1252. Default: UTF-8.")
    private Charset encoding = UTF_8;

    @Option(names = "--dry-run", order = 5, description = "Check the list and show its names, but make nothing.")
    private boolean dryRun;

    @Mixin
    private Consent consent = new Consent();

    public void enrol(Path file, TournamentReads reads, Supplier<AdminConnection> admin) {
        Shell shell = reads.reads().connection().shell();
        Folders folders = Folders.of(shell);
        ClassList list = ClassList.of(Sheet.read(file, encoding), columns);
        list.notes().forEach(shell.err()::line);
        if (list.pupils().isEmpty()) {
            throw new CliError(file + " has no names. Put one in each row, or say where they are with --column.");
        }
        Path kept = tokens != null
                ? folders.expanded(tokens)
                : Path.of(file.toString().replaceFirst("(\\.\\w+)?$", "-tokens.csv"));
        try {
            PrivateFile.createFolder(folders.config());
            // Two runs at once would each save the tokens without the other's.
            try (FileChannel lock = PrivateFile.lock(folders.config().resolve(".enrol.lock"))) {
                Intake intake = new Intake(reads, new TokenSheet(kept), admin, bots);
                intake.check(list.pupils());
                if (!dryRun) {
                    intake.admit(consent);
                }
            }
        } catch (IOException e) {
            throw CliError.cannot("use", folders.config(), e);
        }
    }
}
