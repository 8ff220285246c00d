package dev.noughts.cli.admin;

import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.cli.terminal.ProgressBar;
import dev.noughts.cli.terminal.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.GZIPOutputStream;

/** Export and import, in constant memory. */
record Backups(AdminConnection operator) {
    void export(Path file, boolean force) {
        Shell shell = operator.shell();
        boolean piped = isStandardStream(file);
        if (piped && shell.outIsTerminal()) {
            throw new Failure("An export is not for the screen. Name a file, or pipe it.");
        }
        if (!piped && Files.exists(file) && !(force && Files.isRegularFile(file))) {
            throw new Failure(
                    file + " exists already. Choose another name" + (force ? "." : ", or replace it with --force."));
        }
        operator.checkToken();
        ApiCall request = ApiCall.get("/admin/export").as(operator.token()).taking(Duration.ofMinutes(10));
        ExportCopy copy;
        try (ProgressBar progress = shell.progress("Exporting");
                InputStream export = operator.connection().download(request)) {
            copy = new ExportCopy(export, progress);
            if (piped) {
                copy.writeTo(shell.out().stream());
            } else {
                PrivateFile.write(file, file.toString().matches("(?is).*\\.gz") ? gzipped(copy) : copy);
            }
        } catch (IOException e) {
            throw Failure.cannot("write", piped ? "the export" : file, e);
        }
        (piped ? shell.err() : shell.out())
                .line("Exported " + contents(copy.header()) + (piped ? "." : " to " + file + "."));
    }

    void load(Path file) {
        Shell shell = operator.shell();
        boolean piped = isStandardStream(file);
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder. Name the export in it.");
        }
        try (InputStream export = piped ? shell.in() : Files.newInputStream(file)) {
            operator.checkToken();
            shell.out().line("Imported " + contents(upload(export, piped ? 0 : Files.size(file))) + ".");
        } catch (IOException e) {
            throw Failure.cannot("read", file, e);
        }
    }

    private Json upload(InputStream export, long size) {
        ApiCall request = ApiCall.of("POST", "/admin/import")
                .as(operator.token())
                .with("Content-Type", "application/x-ndjson")
                .taking(AdminConnection.WHOLE_LOG);
        try (ProgressBar progress = operator.shell().progress("Importing")) {
            return operator.connection().upload(request, export, sent -> progress.update(sent, size));
        } catch (IOException e) {
            throw new Failure(
                    "The import broke off: " + Failure.reason(e)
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

    private static String contents(Json counts) {
        return AdminConnection.count(counts.number("players"), "player") + ", "
                + AdminConnection.count(counts.number("events"), "event") + " and "
                + AdminConnection.count(counts.number("keys"), "key");
    }
}
