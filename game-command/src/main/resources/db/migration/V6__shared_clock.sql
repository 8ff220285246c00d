-- A table with no replica identity cannot be updated once a publication covers it.
alter table uptime replica identity full;

-- One row: the milliseconds to add to the database's clock, to undo the steps that it has taken; and the
-- shared time that a node last reported.
create table if not exists clock_shift (
    only_row boolean primary key default true check (only_row),
    millis   bigint not null default 0,
    reached  bigint not null default 0
);

insert into clock_shift default values on conflict do nothing;
