package dev.noughts.log.work;

import java.util.List;

/** A bean with workers, which the node starts once it takes requests and stops before it ceases to. */
public interface Background {
    /** A node's roles are Spring profiles. */
    String COMMAND = "command-role";

    String QUERY = "query-role";

    /** The nodes that run the workers, as a profile expression. */
    String role();

    List<Worker> workers();
}
