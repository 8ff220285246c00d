package dev.noughts.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.OptionalInt;

/** PostgreSQL's own data directory, with the programs and the account that work on it. */
record Cluster(Path folder, Installation installation, Account account) {
    static final String USER = "noughts";

    /** Written once, so an operator may change them. What must not change is in {@link Postmaster}. */
    private static final String TUNING = """

            # Noughts: a small, busy server.
            max_connections = 200
            shared_buffers = 128MB
            max_wal_size = 1GB
            random_page_cost = 1.1
            jit = off
            timezone = 'UTC'
            log_timezone = 'UTC'
            log_checkpoints = off
            """;

    /** PostgreSQL needs these even when they are empty, and many ways of copying then leave them out. */
    private static final List<String> MAY_BE_EMPTY = List.of(
            "pg_commit_ts",
            "pg_dynshmem",
            "pg_logical",
            "pg_logical/mappings",
            "pg_logical/snapshots",
            "pg_notify",
            "pg_replslot",
            "pg_serial",
            "pg_snapshots",
            "pg_stat",
            "pg_stat_tmp",
            "pg_tblspc",
            "pg_twophase");

    /** The major version that made the cluster, or empty if there is none yet. */
    static OptionalInt majorOf(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return OptionalInt.empty();
        }
        Path file = folder.resolve("PG_VERSION");
        String version = Files.exists(file) ? Files.readString(file).strip() : "";
        if (!version.matches("\\d{1,3}")) {
            throw new CannotStart("The database is damaged: " + file + " is missing or unreadable."
                    + " Restore the data folder from a backup, or move it away to start afresh.");
        }
        return OptionalInt.of(Integer.parseInt(version));
    }

    /** Builds the cluster under another name, so that a half-finished one is never taken for data. */
    void create(Path passwordFile) throws IOException {
        Cluster draft = new Cluster(PrivateFiles.draftOf(folder), installation, account);
        account.adopt(draft.folder);
        Program.run(draft.command(
                        "initdb",
                        "--username=" + USER,
                        "--pwfile=" + passwordFile,
                        "--auth=scram-sha-256",
                        "--encoding=UTF8",
                        "--locale=C",
                        "--data-checksums"))
                .orFail(
                        "PostgreSQL could not create a database in " + PrivateFiles.folderOf(folder),
                        "Put that right and start again, or set spring.datasource.url to an outside PostgreSQL.");
        Files.writeString(
                draft.folder.resolve("postgresql.conf"), TUNING, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        PrivateFiles.publish(draft.folder, folder);
    }

    /** Undoes what a copy or a restore may have done to owners, modes and empty folders, of which PostgreSQL is strict. */
    void claim() throws IOException {
        account.adopt(folder);
        PrivateFiles.restoreModes(folder);
        for (String name : MAY_BE_EMPTY) {
            account.adopt(PrivateFiles.createFolder(folder.resolve(name)));
        }
    }

    /** Needs the server stopped. */
    void setPassword(String password) {
        String[] alone = {"--single", "-c", "exit_on_error=on", "-c", "log_min_error_statement=panic", "postgres"};
        String change = "ALTER ROLE %s PASSWORD '%s'\n".formatted(USER, password.replace("'", "''"));
        Program.run(command("postgres", alone), change)
                .orFail("PostgreSQL could not take a new password", "Restore the file database/password.");
    }

    ProcessBuilder command(String program, String... arguments) {
        ProcessBuilder command = account.command(installation.program(program).toString(), arguments);
        // As an argument, the path would pass through a shell.
        command.environment().put("PGDATA", folder.toString());
        return command.directory(PrivateFiles.folderOf(folder).toFile());
    }
}
