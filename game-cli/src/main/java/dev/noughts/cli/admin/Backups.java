package dev.noughts.cli.admin;

import static dev.noughts.cli.admin.AdminConnection.count;
import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.ProgressBar;
import dev.noughts.cli.terminal.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Export and import, in constant memory. */
record Backups(AdminConnection admin) {
    void export(Path file, boolean force) {
        Shell shell = admin.shell();
        boolean piped = isStandardStream(file);
        if (piped && shell.outIsTerminal()) {
            throw new CliError("An export is not for the screen. Name a file, or pipe it.");
        }
        if (!piped && Files.exists(file) && !(force && Files.isRegularFile(file))) {
            throw new CliError(
                    file + " exists already. Choose another name" + (force ? "." : ", or replace it with --force."));
        }
        admin.checkToken();
        ApiCall request = ApiCall.get("/admin/export").as(admin.token()).taking(Duration.ofMinutes(10));
        ExportCopy copy;
        try (ProgressBar progress = shell.progress("Exporting");
                InputStream export = admin.connection().download(request)) {
            copy = new ExportCopy(export, progress);
            if (piped) {
                copy.writeTo(shell.out().stream());
            } else {
                PrivateFile.write(file, file.toString().matches("(?is).*\\.gz") ? gzipped(copy) : copy);
            }
        } catch (IOException e) {
            throw CliError.cannot("write", piped ? "the export" : file, e);
        }
        (piped ? shell.err() : shell.out()).line("Exported " + copy.header() + (piped ? "." : " to " + file + "."));
    }

    void load(Path file) {
        Shell shell = admin.shell();
        boolean piped = isStandardStream(file);
        if (Files.isDirectory(file)) {
            throw new CliError(file + " is a folder. Name the export in it.");
        }
        try (InputStream export = piped ? shell.in() : Files.newInputStream(file)) {
            admin.checkToken();
            ExportCounts imported = upload(export, piped ? 0 : Files.size(file));
            shell.out().line("Imported " + imported + ".");
            if (requireNonNullElse(imported.webhooks(), 0L) > 0) {
                shell.out().line("Webhooks come in paused. \"noughts admin webhooks resume ID\" starts one.");
            }
        } catch (IOException e) {
            throw CliError.cannot("read", file, e);
        }
    }

    private ExportCounts upload(InputStream export, long size) {
        ApiCall request = ApiCall.of("POST", "/admin/import").as(admin.token()).taking(AdminConnection.WHOLE_LOG);
        try (ProgressBar progress = admin.shell().progress("Importing")) {
            ApiCall loaded = request.carrying(
                    "application/x-ndjson", BodyPublishers.ofInputStream(() -> progress.following(export, size)));
            return bind(admin.connection().answerTo(loaded), ExportCounts.class);
        } catch (IOException e) {
            throw new CliError(
                    "The import broke off: " + CliError.reason(e)
                            + ". It needs an empty store and a whole export, and is all or nothing:"
                            + " \"noughts admin status\" shows whether the log is empty.",
                    e);
        }
    }

    private static PrivateFile.Contents gzipped(PrivateFile.Contents contents) {
        return file -> {
            GZIPOutputStream packing = new GZIPOutputStream(file, 64 * 1024);
            contents.writeTo(packing);
            packing.finish();
        };
    }

    private static boolean isStandardStream(Path file) {
        return file.toString().equals("-");
    }

    /** What an export holds, as its first line and the answer to its import both say. */
    record ExportCounts(
            long players,
            long events,
            long keys,
            @Nullable Long serviceKeys,
            @Nullable Long webhooks) {
        @Override
        public String toString() {
            List<String> kinds = new ArrayList<>(List.of(count(players, "player"), count(events, "event")));
            if (serviceKeys != null && serviceKeys > 0) {
                kinds.add(count(serviceKeys, "service key"));
            }
            if (webhooks != null && webhooks > 0) {
                kinds.add(count(webhooks, "webhook"));
            }
            return String.join(", ", kinds) + " and " + count(keys, "idempotency key");
        }
    }
}
