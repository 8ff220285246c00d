-- One row per running ComputerOpponent saga. While `owed` is set, the computer owes this game a move.
create table computer_saga (
    game       uuid primary key,
    saga       text        not null,
    level      text        not null,
    mark       text        not null,
    size       text        not null,
    first      text        not null,
    moves      text        not null,
    version    integer     not null,
    updated_at timestamptz not null,
    owed       boolean     not null
) with (fillfactor = 70);

create index on computer_saga (updated_at) where owed;

-- One row per unfinished game. Nothing can be due before look_at; moves leave it alone, as they only push things later.
create table open_game (
    game         uuid primary key,
    look_at      timestamptz      not null,
    move_seconds integer          not null,
    host         text collate "C" not null,
    joined       text collate "C",
    invited      text collate "C"
);

create index on open_game (look_at);
create index on open_game (host);
create index on open_game (joined) where joined is not null;
create index on open_game (invited) where invited is not null;

-- One row: since when some node has been taking commands without a break, and when one last said so.
create table uptime (
    since    timestamptz not null,
    alive_at timestamptz not null
);

insert into uptime values (now(), '-infinity');
insert into follower (name) values ('computer'), ('clocks');
