package dev.noughts.log.view;

import dev.noughts.log.sql.Columns;
import java.util.List;
import org.springframework.jdbc.core.RowMapper;

/**
 * Adds changes to a table without reading it, in a way that does not depend on how they are batched. So a rebuild can
 * collect all of them in a backlog and write each row once, rather than wander through an index that outgrows memory.
 *
 * @param key the columns of the table's primary key
 * @param columns those that a change has
 * @param combine a query that makes whole rows, one for each key and in its order, from {@code %s}, whose
 *     rows are called {@code change}
 * @param update the {@code set} clause that combines such a row, {@code excluded}, with the {@code stored} one
 */
public record Merge(String table, String key, String columns, String combine, String update) {
    /** The table in which a table's changes wait while it is {@link ViewTables#loading}. */
    public static String backlogOf(String table) {
        return table + "_backlog";
    }

    public void apply(Columns<?> changes, ViewTables tables) {
        changes.update(tables, statement(tables));
    }

    /** The same, and gives the rows as they now are; none while the changes wait. */
    public <T> List<T> apply(Columns<?> changes, ViewTables tables, RowMapper<T> row) {
        if (tables.loading()) {
            apply(changes, tables);
            return List.of();
        }
        return changes.query(tables, statement(tables) + " returning *", row);
    }

    /** Writes the backlog's rows. Nothing else may have written their keys. */
    public void settle(ViewTables tables) {
        tables.sql(insert(backlogOf(table))).update();
    }

    private String statement(ViewTables tables) {
        if (tables.loading()) {
            return "insert into %s (%s) select * from %%s".formatted(backlogOf(table), columns);
        }
        return insert("(select * from %s as given(" + columns + "))") + " on conflict (" + key + ") do update set "
                + update;
    }

    private String insert(String changes) {
        return "insert into " + table + " as stored " + combine.replace("%s", changes + " as change");
    }
}
