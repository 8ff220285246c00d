-- The log. Positions run 1, 2, 3, ... in commit order with no gaps; versions do the same within a stream.
create table event (
    position bigint primary key,
    at       timestamptz not null,
    stream   uuid        not null,
    version  integer     not null,
    revision smallint    not null,
    type     text        not null,
    data     json        not null,
    unique (stream, version)
);

-- Idempotency keys, as hashes, each stored in the same commit as the events that its request caused.
create table request_key (
    id          uuid primary key,
    fingerprint bigint not null,
    stream      uuid   not null
);

-- Axon's tracking tokens: how far each follower of the log has come, and which node runs it.
create table follower (
    name       text primary key,
    position   bigint not null default 0,
    owner      text,
    claimed_at timestamptz
);

-- Held until commit by whoever adds to the log, so that positions become visible in order.
-- A head row would do the same, but bloats and slows down while a long snapshot is open.
create function lock_log() returns void language sql as 'select pg_advisory_xact_lock(7106, 1)';

-- Stores a batch of appends, no two of which share a stream or a key. The first five arrays have an entry per append,
-- the next six an entry per event. Each outcome is 0 (stored), 1 (the stream is at another version) or 2 (the key is
-- used). Stored events take the positions after `head`, in the order given.
-- It commits by itself: a client that freezes after sending the call must not keep the lock.
create procedure append_events(
    streams uuid[], versions integer[], sizes integer[], keys uuid[], fingerprints bigint[],
    appends integer[], event_versions integer[], millis bigint[], revisions integer[], types text[], datas text[],
    inout head bigint, inout outcomes integer[])
language plpgsql as $$
begin
    perform lock_log();

    select (select coalesce(max(position), 0) from event),
           array_agg(case
               when (select true from request_key where id = a.key) then 2
               when a.size > 0 and a.version <> coalesce(
                   (select e.version from event e where e.stream = a.stream order by e.version desc limit 1), 0) then 1
               else 0 end order by a.n)
    into head, outcomes
    from unnest(streams, versions, sizes, keys) with ordinality as a(stream, version, size, key, n);

    with keyed as (
        insert into request_key (id, fingerprint, stream)
        select k.key, k.fingerprint, k.stream
        from unnest(keys, fingerprints, streams, outcomes) as k(key, fingerprint, stream, outcome)
        where k.outcome = 0 and k.key is not null)
    insert into event (position, at, stream, version, revision, type, data)
    select head + row_number() over (order by e.n), to_timestamp(e.milli / 1000.0), streams[e.append], e.version,
           e.revision, e.type, e.data::json
    from unnest(appends, event_versions, millis, revisions, types, datas)
        with ordinality as e(append, version, milli, revision, type, data, n)
    where outcomes[e.append] = 0;

    commit;
end $$;
