-- Stores a batch of appends that were decided in this era, no two of which share a stream or a key. In any other era it
-- stores nothing and leaves `head` null. Version 1.0.0 calls append_events instead.
--
-- The first six arrays have an entry per append, the next six an entry per event. Each outcome is 0 (stored), 1 (the
-- stream is at another version) or 2 (the key is used). Stored events take the positions after `head`, in the order given.
-- It commits by itself: a client that freezes after sending the call must not keep the lock.
--
-- In a select list, unnest steps through its arrays together and in order. In `from` it would first copy each one.
create or replace procedure append_batch(
    era text, streams uuid[], versions integer[], sizes integer[], keys uuid[], fingerprints bigint[], commands text[],
    appends integer[], event_versions integer[], millis bigint[], revisions integer[], types text[], datas text[],
    inout head bigint, inout outcomes integer[])
language plpgsql as $$
begin
    -- A restore must not come between the check and the append.
    lock table event in row exclusive mode;
    if log_era() is distinct from era then
        return;
    end if;
    perform lock_log();
    -- Only a commit that has written something waits for the standby. A row lock is the least that counts.
    if 0 = any(sizes) then
        perform from log_epoch for no key update;
    end if;

    select coalesce((select position from event order by position desc limit 1), 0), array(
        select case
            when (select true from request_key where id = a.key) then 2
            when a.size > 0 and a.version <> coalesce(
                (select e.version from event e where e.stream = a.stream order by e.version desc limit 1), 0) then 1
            else 0 end
        from (select unnest(streams), unnest(versions), unnest(sizes), unnest(keys)) as a(stream, version, size, key))
    into head, outcomes;

    with keyed as (
        insert into request_key (id, fingerprint, stream)
        select k.key, k.fingerprint, k.stream
        from (select unnest(keys), unnest(fingerprints), unnest(streams), unnest(outcomes))
            as k(key, fingerprint, stream, outcome)
        where k.outcome = 0 and k.key is not null)
    insert into event (position, at, stream, version, revision, type, data, command)
    select head + row_number() over (), to_timestamp(e.milli / 1000.0), streams[e.append], e.version,
           e.revision, e.type, e.data::json, commands[e.append]
    from (select unnest(appends), unnest(event_versions), unnest(millis), unnest(revisions), unnest(types), unnest(datas))
        as e(append, version, milli, revision, type, data)
    where outcomes[e.append] = 0;

    commit;
end $$;
