-- A row for each node that has had a player connected lately, and when it last said so.
create table if not exists presence_node (
    node     uuid primary key,
    round    bigint      not null,
    alive_at timestamptz not null
);

-- Who is connected to which node, or until when they were. Those on a node that died left at its alive_at.
create table if not exists presence (
    player  text collate "C",
    node    uuid,
    left_at timestamptz,
    primary key (player, node)
);
