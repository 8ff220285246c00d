-- Each tournament, apart from what its games change. Its terms are in its first event, which is at `position`.
-- `gone` and `exits` say who has left and why, and `byes` has an entry for each round that has begun.
create table if not exists view_tournament (
    id         uuid primary key,
    position   bigint not null,
    status     text   not null default 'open',
    started_at timestamptz,
    entrants   text[] not null default '{}',
    gone       text[] not null default '{}',
    exits      text[] not null default '{}',
    struck_off text[] not null default '{}',
    draw       text[] not null default '{}',
    byes       text[] not null default '{}'
);
create index if not exists view_tournament_newest on view_tournament (status, position);

-- How far a tournament had come after each of its events, so that a stream can resume at any of them.
create table if not exists view_tournament_step (
    tournament uuid,
    version    integer,
    position   bigint      not null,
    at         timestamptz not null,
    status     text        not null,
    round      integer     not null,
    rounds     integer,
    entrants   integer     not null,
    unscored   integer     not null,
    primary key (tournament, version)
);

-- The games of the rounds that have begun, played or not. `scheduled` and `scored` are positions in the log.
create table if not exists view_tournament_game (
    tournament uuid,
    round      integer,
    game       uuid,
    board      integer not null,
    leg        integer not null,
    x          text    not null,
    o          text    not null,
    scheduled  bigint,
    scored     bigint,
    result     text,
    forfeit    boolean not null default false,
    primary key (tournament, round, game)
);

create table if not exists view_tournament_void (
    tournament uuid,
    game       uuid,
    primary key (tournament, game)
);

-- No log from before this migration has a tournament, so the view starts at its head, empty, and needs no first fill.
-- Any rows are left from before an older dump was restored.
with started as (
    insert into follower (name, position) select 'tournaments', coalesce(max(position), 0) from event
    on conflict do nothing returning name),
steps as (delete from view_tournament_step where exists (select from started)),
games as (delete from view_tournament_game where exists (select from started)),
voids as (delete from view_tournament_void where exists (select from started))
delete from view_tournament where exists (select from started);
