-- Names and tokens stay out of the log, so that they can be changed and erased. A guest has a host; a person has none.
create table player (
    id         text collate "C" primary key,
    host       text collate "C",
    name       text,
    name_key   bytea,
    token_hash bytea unique
);

-- name_key is the same for names that count as the same. A deleted player has no name, key or token.
create unique index player_name on player (name_key) where host is null;
create unique index guest_name on player (host, name_key) where host is not null;
