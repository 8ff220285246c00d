-- Deleted players whose games are still to be ended, or whose guests are still to be erased.
create table if not exists departure (
    player text collate "C" primary key,
    at     timestamptz not null
);
