package dev.noughts.query.upkeep;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Two tables of one shape, matched by primary key: the rows that are {@code stored}, and those that are {@code expected}. */
record TwinTables(JdbcClient jdbc, String stored, String expected) {
    static final String EQUAL = "row(stored.*) is not distinct from row(expected.*)";

    private static final String PRIMARY_KEY =
            "select pg_get_constraintdef(oid) from pg_constraint where conrelid = ?::regclass and contype = 'p'";

    /** Says what is wrong with each of the first rows that do not meet this condition. */
    List<String> disagreements(String agreement, int limit) {
        return jdbc.sql("""
                select problem from %s, unnest(array[
                    'The view has a row that the log does not give: ' || row_to_json(stored),
                    'The view lacks a row that the log gives: ' || row_to_json(expected)]) as problem
                where (%s) is not true and problem is not null limit %s
                """.formatted(join("full"), agreement, limit))
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** Changes only the rows that differ, and holds no reader up. */
    void mend() {
        jdbc.sql("delete from " + stored + " where ctid in (select stored.ctid from " + join("left") + " where not "
                        + EQUAL + ")")
                .update();
        jdbc.sql("insert into " + stored + " select expected.* from " + join("right") + " where stored.ctid is null")
                .update();
    }

    private String join(String kind) {
        String key = jdbc.sql(PRIMARY_KEY).param(stored).query(String.class).single();
        return stored + " stored " + kind + " join " + expected + " expected using " + key.substring(key.indexOf('('));
    }
}
