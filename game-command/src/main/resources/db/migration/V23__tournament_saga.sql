-- The tables of Axon's JdbcSagaStore, with its own names for the columns. One saga for each unfinished tournament.
create table if not exists tournament_saga (
    sagaId         text primary key,
    revision       text,
    sagaType       text,
    serializedSaga bytea
);

create table if not exists tournament_saga_association (
    associationKey   text,
    associationValue text,
    sagaType         text,
    sagaId           text,
    primary key (associationKey, associationValue, sagaId)
);

create index if not exists tournament_saga_association_by_saga on tournament_saga_association (sagaId);

-- A restore of an older dump leaves these tables as they were, and then this migration runs again.
delete from tournament_saga where not exists (select from follower where name = 'tournament-saga');
delete from tournament_saga_association where not exists (select from follower where name = 'tournament-saga');

-- No tournament is older than this migration, so the saga need not read the past.
insert into follower (name, position) select 'tournament-saga', coalesce(max(position), 0) from event
on conflict do nothing;
