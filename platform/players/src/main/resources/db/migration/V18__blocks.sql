-- Who blocks whom. Like a name, it is private and can be erased, so it stays out of the log.
create table if not exists player_block (
    player  text collate "C",
    blocked text collate "C",
    primary key (player, blocked)
);
create index if not exists player_block_blocked on player_block (blocked, player);

-- It moves on after each block, which tells every node that what it remembers of blocks is old.
create sequence if not exists block_count;
