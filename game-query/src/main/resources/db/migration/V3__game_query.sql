-- Every view_ table is derived from the log, and can be rebuilt. Their indexes keep PostgreSQL's default names, which
-- a rebuild reproduces.

-- Each game as it stands. `position` is where it starts in the log.
create table view_game (
    id           uuid primary key,
    position     bigint      not null,
    started_at   timestamptz not null,
    updated_at   timestamptz not null,
    version      integer     not null,
    move_seconds integer,
    previous     uuid,
    status       text        not null,
    opponent     text        not null,
    size         text        not null,
    first        text        not null,
    host         text        not null,
    x            text,
    o            text,
    invited      text,
    moves        text        not null,
    winner       text,
    reason       text
) with (fillfactor = 90);

create index on view_game (status, position);

-- Whose games are whose. `started` and `ended` are positions in the log.
create table view_player_game (
    started bigint not null,
    ended   bigint,
    game    uuid   not null,
    player  text collate "C",
    status  text   not null,
    primary key (player, started)
);

create index on view_player_game (player, ended);

-- A player's line on one leaderboard, where a higher score ranks higher. The computer and deleted players keep their
-- lines, unlisted, since their opponents' ratings depend on them.  Only boards of ratings use the rating columns.
create table view_standing (
    score      bigint  not null,
    rating     float8  not null,
    deviation  float8  not null,
    volatility float8  not null,
    wins       integer not null,
    ties       integer not null,
    losses     integer not null,
    listed     boolean not null,
    player     text collate "C",
    board      text collate "C",
    primary key (player, board)
) with (fillfactor = 90, autovacuum_vacuum_scale_factor = 0.02);

create index on view_standing (board, score, player) where listed;

-- How many listed players have each score. A rank is a sum over the scores above, not a count of players.
create table view_score (
    score   bigint,
    players integer not null,
    board   text collate "C",
    primary key (board, score)
) with (fillfactor = 70);

-- Head to head, one row per pair, from the side of the player whose id sorts first.
create table view_versus (
    wins   integer not null,
    ties   integer not null,
    losses integer not null,
    player text collate "C",
    other  text collate "C",
    primary key (player, other)
) with (fillfactor = 90);

-- Players who have deleted their accounts. This is no view: the log does not know of it.
create table retired_player (
    player text collate "C" primary key
);

-- A row while a rebuild is under way: how far the next_view_ tables have come.
create table rebuild (
    running  boolean primary key default true check (running),
    position bigint not null
);

insert into follower (name) values ('views');
