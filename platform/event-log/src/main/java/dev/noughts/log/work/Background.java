package dev.noughts.log.work;

import java.util.List;

/**
 * As a bean, workers that the node starts once it takes requests and stops before it ceases to.
 *
 * @param role the nodes that run them, as an expression over their roles, which are Spring profiles
 */
public record Background(String role, List<? extends Worker> workers) {
    public static final String COMMAND = "command-role";
    public static final String QUERY = "query-role";
}
