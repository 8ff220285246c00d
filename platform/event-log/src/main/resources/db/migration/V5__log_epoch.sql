-- Restoring an older dump with --clean leaves these in place but forgets that they were made, so all can be made twice.

-- One row. `id` changes when the log is known to have lost events, those after `kept` up to `lost`, or is imported.
-- `changed_on` and `stamp` hold a log_server(): where the id last changed, and where this row was last signed.
create table if not exists log_epoch (
    only_row   boolean primary key default true check (only_row),
    id         uuid    not null default gen_random_uuid(),
    kept       bigint  not null default 0,
    lost       bigint  not null default 0,
    changed_on text,
    stamp      text
);

insert into log_epoch default values on conflict do nothing;

-- Differs after anything that can take committed events away: a restart, a failover or a restore. It is null in the
-- middle of a restore, which adds the key only when all the data is there.
create or replace function log_server() returns text language sql stable as $$
    select extract(epoch from pg_postmaster_start_time()) || '/' || to_regclass('event_pkey')::oid
$$;

-- While this stays the same, the log only grows.
create or replace function log_era() returns text language plpgsql stable as $$
begin
    return (select log_server() || '/' || id from log_epoch);
end $$;

-- append_events, for appends that were decided in this era. In any other it stores nothing and leaves `head` null.
create or replace procedure append_in_era(
    era text, streams uuid[], versions integer[], sizes integer[], keys uuid[], fingerprints bigint[],
    appends integer[], event_versions integer[], millis bigint[], revisions integer[], types text[], datas text[],
    inout head bigint, inout outcomes integer[])
language plpgsql as $$
begin
    -- A restore must not come between the check and the append.
    lock table event in row exclusive mode;
    if log_era() is distinct from era then
        return;
    end if;
    -- Only a commit that has written something waits for the standby. A row lock is the least that counts.
    if 0 = any(sizes) then
        perform lock_log();
        perform from log_epoch for no key update;
    end if;
    call append_events(
        streams, versions, sizes, keys, fingerprints, appends, event_versions, millis, revisions, types, datas,
        head, outcomes);
end $$;

-- Fails if appends would, and stores nothing. It writes more than a page, so that a full disk shows too.
create or replace procedure rehearse_append() language plpgsql as $$
begin
    perform lock_log();
    insert into event (position, at, stream, version, revision, type, data)
    select (select coalesce(max(position), 0) from event) + n, now(), gen_random_uuid(), 1, 1, 'Rehearsal', '{}'
    from generate_series(1, 200) as n;
    insert into request_key (id, fingerprint, stream)
    select gen_random_uuid(), 0, gen_random_uuid() from generate_series(1, 200);
    set constraints all immediate;
    rollback;
end $$;
