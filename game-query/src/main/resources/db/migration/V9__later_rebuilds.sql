-- As `rebuild`, which belongs to the first view, for each of the others: a node of version 1.0.0 must not take their steps.
create table if not exists later_rebuild (
    view     text primary key,
    revision integer not null,
    position bigint  not null
);

-- If this runs again, an older dump was restored, and these were reading another log.
delete from later_rebuild;
