SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE PROCEDURE public.append_batch(IN era text, IN streams uuid[], IN versions integer[], IN sizes integer[], IN keys uuid[], IN fingerprints bigint[], IN commands text[], IN appends integer[], IN event_versions integer[], IN millis bigint[], IN revisions integer[], IN types text[], IN datas text[], INOUT head bigint, INOUT outcomes integer[])
    LANGUAGE plpgsql
    AS $$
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
CREATE PROCEDURE public.append_events(IN streams uuid[], IN versions integer[], IN sizes integer[], IN keys uuid[], IN fingerprints bigint[], IN appends integer[], IN event_versions integer[], IN millis bigint[], IN revisions integer[], IN types text[], IN datas text[], INOUT head bigint, INOUT outcomes integer[])
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.bands_of(score bigint) RETURNS TABLE(shift integer, band bigint, first bigint, last bigint)
    LANGUAGE sql IMMUTABLE
    AS $$
    select shift, score >> shift, (score & wider) >> shift, (score | ~wider) >> shift
    from (values (6, -1::bigint << 12), (12, -1::bigint << 38), (38, -1::bigint << 44), (44, -1::bigint << 63))
        as widths(shift, wider)
$$;
CREATE FUNCTION public.erase_blocks() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from player_block where new.id in (player, blocked);
    return null;
end $$;
CREATE FUNCTION public.erase_external_id() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from player_external_id where player = new.id;
    return null;
end $$;
CREATE FUNCTION public.fair_players_above(on_board text, own bigint) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
begin
    return (select coalesce(sum(players), 0) from view_fair_score where board = on_board and score > own
            and score <= case when own < 0 then 1::bigint << 62 else own | 63 end)
         + (select coalesce(sum(higher), 0) from bands_of(own) s, lateral (
                select sum(players) as higher from view_fair_band b
                where board = on_board and b.shift = s.shift and b.band > s.band and b.band <= s.last) bands
            where own >= 0);
end $$;
CREATE FUNCTION public.give_way_to_rebuild() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from rebuild where position is null;
    return new;
end $$;
CREATE FUNCTION public.keep_score_bands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    changes score_band[]; -- each a single score, of shift 0
begin
    if tg_op = 'TRUNCATE' then
        delete from score_band;
    end if;
    if tg_op in ('INSERT', 'UPDATE') then
        changes := array(select (score, 0, players, board)::score_band from new_rows where players <> 0);
    end if;
    if tg_op in ('UPDATE', 'DELETE') then
        changes := changes || array(select (score, 0, -players, board)::score_band from old_rows where players <> 0);
    end if;
    insert into score_band as b
    select s.band, s.shift, sum(c.players), c.board from unnest(changes) c, bands_of(c.band) s where s.band > s.first
    group by 1, 2, 4 having sum(c.players) <> 0
    on conflict (board, shift, band) do update set players = b.players + excluded.players;
    return null;
end $$;
CREATE FUNCTION public.lock_log() RETURNS void
    LANGUAGE sql
    AS $$select pg_advisory_xact_lock(7106, 1)$$;
CREATE FUNCTION public.log_era() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return (select log_server() || '/' || id from log_epoch);
end $$;
CREATE FUNCTION public.log_server() RETURNS text
    LANGUAGE sql STABLE
    AS $$
    select extract(epoch from pg_postmaster_start_time()) || '/' || to_regclass('event_pkey')::oid
$$;
CREATE FUNCTION public.note_new_name() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if tg_op = 'UPDATE' then
        delete from name_look where player = new.id;
    end if;
    if new.name is not null then
        insert into name_unread values (new.id) on conflict do nothing;
    end if;
    return null;
end $$;
CREATE FUNCTION public.note_retirement() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform pg_advisory_xact_lock(7108, hashtext(''));
    insert into departure select new.player, '-infinity'
    where exists (select from view_fair_standing where player = new.player and listed) on conflict do nothing;
    return null;
end $$;
CREATE FUNCTION public.players_above(on_board text, own bigint) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
begin
    -- Only a rating can be negative, and a board of those has few scores.
    if own < 0 or not score_bands_hold() then
        return (select coalesce(sum(players), 0) from view_score where board = on_board and score > own);
    end if;
    return (select coalesce(sum(players), 0) from view_score
            where board = on_board and score > own and score <= (own | 63))
         + (select coalesce(sum(higher), 0) from bands_of(own) s, lateral (
                select sum(players) as higher from score_band b
                where board = on_board and b.shift = s.shift and b.band > s.band and b.band <= s.last) bands);
end $$;
CREATE FUNCTION public.players_are_whole() RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    if to_regclass('player_name') is null then
        raise object_not_in_prerequisite_state
            using message = 'The players are not whole: a restore is under way, or was cut short';
    end if;
    return true;
end $$;
CREATE PROCEDURE public.rehearse_append()
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.score_band_triggers() RETURNS SETOF text[]
    LANGUAGE sql STABLE
    AS $$
    select array_agg(concat_ws(' ', oid, xmin, ctid) order by tgname) from pg_trigger
    where tgrelid = 'view_score'::regclass and tgname like 'score\_band\_%' and tgenabled = 'O' having count(*) = 4
$$;
CREATE FUNCTION public.score_bands_hold() RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return exists (select from score_band_keepers, score_band_triggers() as present where triggers = present);
end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.admin_action (
    at timestamp(3) with time zone NOT NULL,
    number bigint NOT NULL,
    key text NOT NULL,
    key_name text NOT NULL,
    action text NOT NULL,
    target text
);
ALTER TABLE public.admin_action ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.admin_action_number_seq
    START WITH 1
    INCREMENT BY 2
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.attended_seek (
    game uuid NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    opened_at timestamp with time zone NOT NULL
);
CREATE TABLE public.banned_remains (
    player text NOT NULL COLLATE pg_catalog."C",
    name_key bytea NOT NULL,
    external_key bytea
);
CREATE SEQUENCE public.block_count
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.clock_shift (
    only_row boolean DEFAULT true NOT NULL,
    millis bigint DEFAULT 0 NOT NULL,
    reached bigint DEFAULT 0 NOT NULL,
    CONSTRAINT clock_shift_only_row_check CHECK (only_row)
);
CREATE TABLE public.computer_saga (
    game uuid NOT NULL,
    saga text NOT NULL,
    level text NOT NULL,
    mark text NOT NULL,
    size text NOT NULL,
    first text NOT NULL,
    moves text NOT NULL,
    version integer NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    owed boolean NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.departure (
    player text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.event (
    "position" bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    stream uuid NOT NULL,
    version integer NOT NULL,
    revision smallint NOT NULL,
    type text NOT NULL,
    data json NOT NULL,
    command text
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.follower (
    name text NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    owner text,
    claimed_at timestamp with time zone,
    revision integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.later_rebuild (
    view text NOT NULL,
    revision integer NOT NULL,
    "position" bigint,
    loaded bigint
);
CREATE TABLE public.log_epoch (
    only_row boolean DEFAULT true NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kept bigint DEFAULT 0 NOT NULL,
    lost bigint DEFAULT 0 NOT NULL,
    changed_on text,
    stamp text,
    CONSTRAINT log_epoch_only_row_check CHECK (only_row)
);
CREATE TABLE public.name_look (
    shape bigint NOT NULL,
    spelling bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.name_scan (
    only_row boolean DEFAULT true NOT NULL,
    after text COLLATE pg_catalog."C",
    CONSTRAINT name_scan_only_row_check CHECK (only_row)
);
CREATE TABLE public.name_unread (
    player text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.open_game (
    game uuid NOT NULL,
    look_at timestamp with time zone NOT NULL,
    move_seconds integer NOT NULL,
    host text NOT NULL COLLATE pg_catalog."C",
    joined text COLLATE pg_catalog."C",
    invited text COLLATE pg_catalog."C"
);
CREATE TABLE public.passed_seek (
    lobby uuid NOT NULL,
    game uuid NOT NULL
);
CREATE TABLE public.player (
    id text NOT NULL COLLATE pg_catalog."C",
    host text COLLATE pg_catalog."C",
    name text,
    name_key bytea,
    token_hash bytea
);
CREATE TABLE public.player_block (
    player text NOT NULL COLLATE pg_catalog."C",
    blocked text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.player_external_id (
    player text NOT NULL COLLATE pg_catalog."C",
    external_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.presence (
    player text NOT NULL COLLATE pg_catalog."C",
    node uuid NOT NULL,
    left_at timestamp with time zone
);
CREATE TABLE public.presence_node (
    node uuid NOT NULL,
    round bigint NOT NULL,
    alive_at timestamp with time zone NOT NULL
);
CREATE TABLE public.rebuild (
    running boolean DEFAULT true NOT NULL,
    "position" bigint,
    loaded bigint,
    CONSTRAINT rebuild_running_check CHECK (running)
);
CREATE TABLE public.request_key (
    id uuid NOT NULL,
    fingerprint bigint NOT NULL,
    stream uuid NOT NULL
);
CREATE TABLE public.retired_player (
    player text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.score_band (
    band bigint NOT NULL,
    shift integer NOT NULL,
    players integer NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
CREATE TABLE public.score_band_keepers (
    only_row boolean DEFAULT true NOT NULL,
    triggers text[],
    CONSTRAINT score_band_keepers_only_row_check CHECK (only_row)
);
CREATE TABLE public.service_key (
    id uuid NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    token_hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_saga (
    sagaid text NOT NULL,
    revision text,
    sagatype text,
    serializedsaga bytea
);
CREATE TABLE public.tournament_saga_association (
    associationkey text NOT NULL,
    associationvalue text NOT NULL,
    sagatype text,
    sagaid text NOT NULL
);
CREATE TABLE public.uptime (
    since timestamp with time zone NOT NULL,
    alive_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.uptime REPLICA IDENTITY FULL;
CREATE TABLE public.view_action (
    at timestamp with time zone NOT NULL,
    number bigint NOT NULL,
    key text NOT NULL,
    key_name text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    reason text
);
CREATE TABLE public.view_fair_band (
    band bigint NOT NULL,
    shift integer NOT NULL,
    players integer NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
CREATE TABLE public.view_fair_score (
    score bigint NOT NULL,
    players integer NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
CREATE TABLE public.view_fair_standing (
    score bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins integer NOT NULL,
    ties integer NOT NULL,
    losses integer NOT NULL,
    listed boolean NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90', autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE public.view_game (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    move_seconds integer,
    previous uuid,
    status text NOT NULL,
    opponent text NOT NULL,
    size text NOT NULL,
    first text NOT NULL,
    host text NOT NULL,
    x text,
    o text,
    invited text,
    moves text NOT NULL,
    winner text,
    reason text
)
WITH (fillfactor='90');
CREATE TABLE public.view_owed_ban (
    player text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.view_player_game (
    started bigint NOT NULL,
    ended bigint,
    game uuid NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL
);
CREATE TABLE public.view_rating_step (
    "position" bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    game uuid NOT NULL,
    change integer NOT NULL,
    voiding boolean NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.view_score (
    score bigint NOT NULL,
    players integer NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
COMMENT ON TABLE public.view_score IS 'Its triggers keep score_band.';
CREATE TABLE public.view_season (
    number integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.view_season_game (
    game uuid NOT NULL,
    day integer NOT NULL,
    season integer NOT NULL,
    change_x integer NOT NULL,
    change_o integer NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    other text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.view_standing (
    score bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins integer NOT NULL,
    ties integer NOT NULL,
    losses integer NOT NULL,
    listed boolean NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90', autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE public.view_tournament (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    started_at timestamp with time zone,
    entrants text[] DEFAULT '{}'::text[] NOT NULL,
    gone text[] DEFAULT '{}'::text[] NOT NULL,
    exits text[] DEFAULT '{}'::text[] NOT NULL,
    struck_off text[] DEFAULT '{}'::text[] NOT NULL,
    draw text[] DEFAULT '{}'::text[] NOT NULL,
    byes text[] DEFAULT '{}'::text[] NOT NULL
);
CREATE TABLE public.view_tournament_game (
    tournament uuid NOT NULL,
    round integer NOT NULL,
    game uuid NOT NULL,
    board integer NOT NULL,
    leg integer NOT NULL,
    x text NOT NULL,
    o text NOT NULL,
    scheduled bigint,
    scored bigint,
    result text,
    forfeit boolean DEFAULT false NOT NULL
);
CREATE TABLE public.view_tournament_step (
    tournament uuid NOT NULL,
    version integer NOT NULL,
    "position" bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    status text NOT NULL,
    round integer NOT NULL,
    rounds integer,
    entrants integer NOT NULL,
    unscored integer NOT NULL
);
CREATE TABLE public.view_tournament_void (
    tournament uuid NOT NULL,
    game uuid NOT NULL
);
CREATE TABLE public.view_versus (
    wins integer NOT NULL,
    ties integer NOT NULL,
    losses integer NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    other text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90');
CREATE TABLE public.webhook (
    id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    "position" bigint NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    owner text,
    claimed_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone,
    last_error text
);
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:43.988+00', 1, 'admin', 'admin', 'issue-key', '28384fd3-b072-4e36-87a8-35e6471b9027');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:44.136+00', 3, 'admin', 'admin', 'issue-key', '7fc51605-3edc-43c0-ac20-fd82a27bb6ec');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:44.228+00', 5, 'admin', 'admin', 'revoke-key', '7fc51605-3edc-43c0-ac20-fd82a27bb6ec');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:44.404+00', 7, 'admin', 'admin', 'add-webhook', '74a988f2-a522-421a-9960-bdbef5621a6f');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:49.718+00', 9, 'admin', 'admin', 'arrange-game', '624d070f-b937-4fc9-af79-860b26bb4cb6');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:50.844+00', 11, 'admin', 'admin', 'create-player', '034138e5-6306-8801-bda0-38e880561a08');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:50.972+00', 13, 'admin', 'admin', 'create-player', 'da23b272-940b-81c5-aef2-3d67ede13c2b');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:51.519+00', 15, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'rename-player', '034138e5-6306-8801-bda0-38e880561a08');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:52.089+00', 17, 'admin', 'admin', 'arrange-game', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:53.876+00', 19, 'admin', 'admin', 'arrange-game', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:54.098+00', 21, 'admin', 'admin', 'arrange-game', '65510b01-1047-4ec9-b639-6920307cf574');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:54.26+00', 23, 'admin', 'admin', 'abort-game', '65510b01-1047-4ec9-b639-6920307cf574');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:54.338+00', 25, 'admin', 'admin', 'create-player', '835648c6-61bc-433e-9e64-d9108569c8d0');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:55.54+00', 27, 'admin', 'admin', 'create-player', '43e57c19-d84d-43d1-af67-236d7adedd86');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:56.178+00', 29, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'delete-player', '43e57c19-d84d-43d1-af67-236d7adedd86');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:59.226+00', 31, 'admin', 'admin', 'create-tournament', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:59.297+00', 33, 'admin', 'admin', 'start-tournament', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:59.559+00', 35, 'admin', 'admin', 'abort-game', 'e6771bba-8420-8d44-84e7-bc1a0e131e09');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:36:59.769+00', 37, 'admin', 'admin', 'remove-entrant', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be/0642159f-63ec-4d04-ab0b-e8d408c83a11');
INSERT INTO public.admin_action VALUES ('2027-01-02 10:37:00.859+00', 39, 'admin', 'admin', 'cancel-tournament', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3');
INSERT INTO public.attended_seek VALUES ('a7b817e0-487a-344b-ac36-fecdb79fd7a7', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '2026-12-25 12:00:00+00');
INSERT INTO public.banned_remains VALUES ('43e57c19-d84d-43d1-af67-236d7adedd86', '\xf5a1971c2ef02a5ab2263f20895b14e7ac1607d21d28805ca8a7ed31ef802364', '\x28600d2f7fd99397efd6739b70a75a92b848220742eff5cdad1281b4f86c4c59');
INSERT INTO public.clock_shift VALUES (true, 0, 1798886233087);
INSERT INTO public.computer_saga VALUES ('6c5671ee-7a43-8d3f-bb4c-10eebb887360', 'c554c237-6615-b638-f0a8-5dffb3e38633', 'expert', 'X', '4x4x3-exact', 'O', '1 6', 3, '2026-12-25 12:00:00+00', false);
INSERT INTO public.computer_saga VALUES ('21e76a21-4f02-4d39-896f-64bf73fb9db7', '3f95fbe6-936a-a0ca-4abd-01a45727dc94', 'classic', 'O', '3x3x3', 'X', '1 5', 3, '2026-12-25 12:00:00+00', false);
INSERT INTO public.computer_saga VALUES ('05995c59-5946-4b9d-9664-83a8b6891fb3', '0ce6157a-dcce-43ff-cab8-828ecd825201', 'hard', 'O', '9x9x5-exact', 'X', '41 42 32 50', 5, '2026-12-25 12:00:00+00', false);
INSERT INTO public.event VALUES (1, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"computer-classic"},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (2, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 2, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (3, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 3, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (4, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 4, 1, 'SquareClaimed', '{"mark":"X","square":8}', 'ClaimSquare');
INSERT INTO public.event VALUES (5, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 5, 1, 'SquareClaimed', '{"mark":"O","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (6, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 6, 1, 'SquareClaimed', '{"mark":"X","square":7}', 'ClaimSquare');
INSERT INTO public.event VALUES (7, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 7, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (8, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 8, 1, 'SquareClaimed', '{"mark":"X","square":9}', 'ClaimSquare');
INSERT INTO public.event VALUES (9, '2026-12-25 11:59:30+00', '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 9, 1, 'GameWon', '{"winner":"X","reason":"line","line":[7,8,9]}', 'ClaimSquare');
INSERT INTO public.event VALUES (10, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (11, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (12, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (13, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 4, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (14, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (15, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (16, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 7, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (17, '2026-12-25 11:59:30+00', '0250ed66-637b-4ba1-b344-6930576bdd1c', 8, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (18, '2026-12-25 11:59:30+00', 'e6d0d190-9709-3c62-a154-9f2e562d5097', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"O","opponent":"player","host":"da3210e6-e1f4-419c-b401-0dba194878f9","players":{"X":null,"O":"da3210e6-e1f4-419c-b401-0dba194878f9"},"invited":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","moveSeconds":null,"previous":"0250ed66-637b-4ba1-b344-6930576bdd1c"}', 'StartGame');
INSERT INTO public.event VALUES (19, '2026-12-25 11:59:30+00', 'e6d0d190-9709-3c62-a154-9f2e562d5097', 2, 1, 'GameAborted', '{"reason":"declined"}', 'AbortGame');
INSERT INTO public.event VALUES (20, '2026-12-25 11:59:30+00', '0e0ffd1e-c5d3-3de0-9991-179a95b68637', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"O","opponent":"player","host":"da3210e6-e1f4-419c-b401-0dba194878f9","players":{"X":null,"O":"da3210e6-e1f4-419c-b401-0dba194878f9"},"invited":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","moveSeconds":null,"previous":"0250ed66-637b-4ba1-b344-6930576bdd1c"}', 'StartGame');
INSERT INTO public.event VALUES (21, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"guest","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"5636daab-91cd-4f61-bc75-a4a85e437e75"},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (22, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 2, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (23, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 3, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (24, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 4, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (25, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 5, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (26, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 6, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (27, '2026-12-25 11:59:30+00', '52b9afce-3796-4b6e-b472-8706b5d76e82', 7, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (28, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"da3210e6-e1f4-419c-b401-0dba194878f9","players":{"X":"da3210e6-e1f4-419c-b401-0dba194878f9","O":null},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (29, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 2, 1, 'PlayerJoined', '{"mark":"O","player":"c38125c8-e864-4b6c-819d-0366b879aa6a"}', 'JoinGame');
INSERT INTO public.event VALUES (30, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (31, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 4, 1, 'SquareClaimed', '{"mark":"O","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (32, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 5, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (33, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (34, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 7, 1, 'SquareClaimed', '{"mark":"X","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (35, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 8, 1, 'SquareClaimed', '{"mark":"O","square":6}', 'ClaimSquare');
INSERT INTO public.event VALUES (36, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 9, 1, 'SquareClaimed', '{"mark":"X","square":8}', 'ClaimSquare');
INSERT INTO public.event VALUES (37, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 10, 1, 'SquareClaimed', '{"mark":"O","square":7}', 'ClaimSquare');
INSERT INTO public.event VALUES (38, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 11, 1, 'SquareClaimed', '{"mark":"X","square":9}', 'ClaimSquare');
INSERT INTO public.event VALUES (39, '2026-12-25 11:59:30+00', '17992b18-66b2-4e67-b1e5-20c9cccf628e', 12, 1, 'GameDrawn', '{"reason":"full-board"}', 'ClaimSquare');
INSERT INTO public.event VALUES (40, '2026-12-25 11:59:30+00', 'db78643b-f104-4085-a045-b8751cb8b734', 1, 1, 'GameStarted', '{"size":{"rows":15,"columns":15,"inARow":5},"first":"X","opponent":"link","host":"c38125c8-e864-4b6c-819d-0366b879aa6a","players":{"X":"c38125c8-e864-4b6c-819d-0366b879aa6a","O":null},"invited":null,"moveSeconds":600,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (41, '2026-12-25 11:59:30+00', 'db78643b-f104-4085-a045-b8751cb8b734', 2, 1, 'PlayerJoined', '{"mark":"O","player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinGame');
INSERT INTO public.event VALUES (42, '2026-12-25 11:59:30+00', 'db78643b-f104-4085-a045-b8751cb8b734', 3, 1, 'SquareClaimed', '{"mark":"X","square":113}', 'ClaimSquare');
INSERT INTO public.event VALUES (43, '2026-12-25 11:59:30+00', 'db78643b-f104-4085-a045-b8751cb8b734', 4, 1, 'SquareClaimed', '{"mark":"O","square":114}', 'ClaimSquare');
INSERT INTO public.event VALUES (44, '2026-12-25 11:59:30+00', 'db78643b-f104-4085-a045-b8751cb8b734', 5, 1, 'GameWon', '{"winner":"O","reason":"resignation","line":[]}', 'Withdraw');
INSERT INTO public.event VALUES (45, '2026-12-25 11:59:30+00', 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":30,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (46, '2026-12-25 11:59:30+00', 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (47, '2026-12-25 11:59:30+00', 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (48, '2026-12-25 11:59:30+00', 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 4, 1, 'SquareClaimed', '{"mark":"O","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (49, '2026-12-25 11:59:30+00', '114b56a8-9fbf-451c-85ab-f7e6fe868083', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":null,"previous":null,"clock":{"seconds":20,"increment":5}}', 'StartGame');
INSERT INTO public.event VALUES (50, '2026-12-25 11:59:30+00', '114b56a8-9fbf-451c-85ab-f7e6fe868083', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (51, '2026-12-25 11:59:30+00', '114b56a8-9fbf-451c-85ab-f7e6fe868083', 3, 2, 'SquareClaimed', '{"mark":"X","square":1,"timeLeft":{"X":25000,"O":20000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (52, '2026-12-25 11:59:30+00', '114b56a8-9fbf-451c-85ab-f7e6fe868083', 4, 2, 'SquareClaimed', '{"mark":"O","square":2,"timeLeft":{"X":25000,"O":25000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (53, '2026-12-25 11:59:30+00', '114b56a8-9fbf-451c-85ab-f7e6fe868083', 5, 2, 'SquareClaimed', '{"mark":"X","square":3,"timeLeft":{"X":30000,"O":25000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (54, '2026-12-25 11:59:30+00', '624d070f-b937-4fc9-af79-860b26bb4cb6', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"da3210e6-e1f4-419c-b401-0dba194878f9","players":{"X":"da3210e6-e1f4-419c-b401-0dba194878f9","O":"computer-medium"},"invited":null,"moveSeconds":30,"previous":null,"arranged":true,"tag":null}', 'ArrangeGame');
INSERT INTO public.event VALUES (55, '2026-12-25 11:59:30+00', '82c547d1-3e3e-4577-b674-97182a3fb983', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":30,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (56, '2026-12-25 11:59:30+00', '82c547d1-3e3e-4577-b674-97182a3fb983', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (57, '2026-12-25 12:00:00+00', '82c547d1-3e3e-4577-b674-97182a3fb983', 3, 1, 'GameAborted', '{"reason":"expired"}', 'ExpireGame');
INSERT INTO public.event VALUES (58, '2026-12-25 12:00:00+00', '624d070f-b937-4fc9-af79-860b26bb4cb6', 2, 1, 'GameWon', '{"winner":"O","reason":"timeout","line":[]}', 'ExpireGame');
INSERT INTO public.event VALUES (59, '2026-12-25 12:00:00+00', '114b56a8-9fbf-451c-85ab-f7e6fe868083', 6, 1, 'GameWon', '{"winner":"X","reason":"timeout","line":[]}', 'ExpireGame');
INSERT INTO public.event VALUES (60, '2026-12-25 12:00:00+00', 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 5, 1, 'GameWon', '{"winner":"O","reason":"timeout","line":[]}', 'ExpireGame');
INSERT INTO public.event VALUES (61, '2026-12-25 12:00:00+00', 'df9c734e-911d-3ce3-87e3-83cae5f4f146', 1, 1, 'SeasonStarted', '{"number":2,"name":"Winter","by":{"key":"28384fd3-b072-4e36-87a8-35e6471b9027","keyName":"site","reason":null}}', 'Open');
INSERT INTO public.event VALUES (62, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"034138e5-6306-8801-bda0-38e880561a08","players":{"X":"034138e5-6306-8801-bda0-38e880561a08","O":null},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (63, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da23b272-940b-81c5-aef2-3d67ede13c2b"}', 'JoinGame');
INSERT INTO public.event VALUES (64, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (65, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 4, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (66, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (67, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (68, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 7, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (69, '2026-12-25 12:00:00+00', '9bd3b128-de71-4e4c-92a8-67130f1482b0', 8, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (70, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 1, 2, 'GameStarted', '{"size":{"rows":5,"columns":5,"inARow":3},"first":"X","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":null,"previous":null,"rule":"exact","clock":{"seconds":300,"increment":2}}', 'StartGame');
INSERT INTO public.event VALUES (71, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (72, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 3, 2, 'SquareClaimed', '{"mark":"X","square":1,"timeLeft":{"X":302000,"O":300000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (73, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 4, 2, 'SquareClaimed', '{"mark":"O","square":6,"timeLeft":{"X":302000,"O":302000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (74, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 5, 2, 'SquareClaimed', '{"mark":"X","square":2,"timeLeft":{"X":304000,"O":302000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (75, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 6, 2, 'SquareClaimed', '{"mark":"O","square":7,"timeLeft":{"X":304000,"O":304000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (76, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 7, 2, 'SquareClaimed', '{"mark":"X","square":13,"timeLeft":{"X":306000,"O":304000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (77, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 8, 2, 'SquareClaimed', '{"mark":"O","square":8,"timeLeft":{"X":306000,"O":306000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (78, '2026-12-25 12:00:00+00', '8275c37e-55be-4530-801d-3df4a7edfd0d', 9, 1, 'GameWon', '{"winner":"O","reason":"line","line":[6,7,8]}', 'ClaimSquare');
INSERT INTO public.event VALUES (79, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 1, 2, 'GameStarted', '{"size":{"rows":5,"columns":5,"inARow":3},"first":"X","opponent":"player","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":"da3210e6-e1f4-419c-b401-0dba194878f9","moveSeconds":60,"previous":null,"rule":"exact","arranged":true,"tag":"overline"}', 'ArrangeGame');
INSERT INTO public.event VALUES (80, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'ArrangeGame');
INSERT INTO public.event VALUES (81, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (82, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 4, 1, 'SquareClaimed', '{"mark":"O","square":21}', 'ClaimSquare');
INSERT INTO public.event VALUES (83, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (84, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 6, 1, 'SquareClaimed', '{"mark":"O","square":22}', 'ClaimSquare');
INSERT INTO public.event VALUES (85, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 7, 1, 'SquareClaimed', '{"mark":"X","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (86, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 8, 1, 'SquareClaimed', '{"mark":"O","square":15}', 'ClaimSquare');
INSERT INTO public.event VALUES (87, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 9, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (88, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 10, 1, 'SquareClaimed', '{"mark":"O","square":23}', 'ClaimSquare');
INSERT INTO public.event VALUES (89, '2026-12-25 12:00:00+00', '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 11, 1, 'GameWon', '{"winner":"O","reason":"line","line":[21,22,23]}', 'ClaimSquare');
INSERT INTO public.event VALUES (90, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"O","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":null,"previous":null,"opening":[5,1,9]}', 'StartGame');
INSERT INTO public.event VALUES (91, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (92, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 3, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'JoinGame');
INSERT INTO public.event VALUES (93, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 4, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'JoinGame');
INSERT INTO public.event VALUES (94, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 5, 1, 'SquareClaimed', '{"mark":"O","square":9}', 'JoinGame');
INSERT INTO public.event VALUES (95, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 6, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (96, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 7, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (97, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 8, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (98, '2026-12-25 12:00:00+00', '42aa1756-5120-4592-ba75-a41e1c531e40', 9, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (145, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 4, 1, 'PlayerEntered', '{"player":"b1febcdf-7852-4a0f-9908-bdab1963fafc"}', 'JoinTournament');
INSERT INTO public.event VALUES (99, '2026-12-25 12:00:00+00', '0267580c-41c6-44a6-95a7-4547dca45f2f', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":null,"previous":null,"opening":[5,1]}', 'StartGame');
INSERT INTO public.event VALUES (100, '2026-12-25 12:00:00+00', '0267580c-41c6-44a6-95a7-4547dca45f2f', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (101, '2026-12-25 12:00:00+00', '0267580c-41c6-44a6-95a7-4547dca45f2f', 3, 1, 'SquareClaimed', '{"mark":"X","square":5}', 'JoinGame');
INSERT INTO public.event VALUES (102, '2026-12-25 12:00:00+00', '0267580c-41c6-44a6-95a7-4547dca45f2f', 4, 1, 'SquareClaimed', '{"mark":"O","square":1}', 'JoinGame');
INSERT INTO public.event VALUES (103, '2026-12-25 12:00:00+00', '0267580c-41c6-44a6-95a7-4547dca45f2f', 5, 1, 'GameAborted', '{"reason":"cancelled"}', 'AbortGame');
INSERT INTO public.event VALUES (104, '2026-12-25 12:00:00+00', 'c0f0aac7-a17e-41d1-9d91-fb9070b16861', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"computer-easy"},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (105, '2026-12-25 12:00:00+00', 'c0f0aac7-a17e-41d1-9d91-fb9070b16861', 2, 1, 'SquareClaimed', '{"mark":"X","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (106, '2026-12-25 12:00:00+00', 'c0f0aac7-a17e-41d1-9d91-fb9070b16861', 3, 1, 'SquareClaimed', '{"mark":"O","square":7}', 'ClaimSquare');
INSERT INTO public.event VALUES (107, '2026-12-25 12:00:00+00', 'c0f0aac7-a17e-41d1-9d91-fb9070b16861', 4, 1, 'GameWon', '{"winner":"O","reason":"resignation","line":[]}', 'Resign');
INSERT INTO public.event VALUES (108, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"da3210e6-e1f4-419c-b401-0dba194878f9","players":{"X":"da3210e6-e1f4-419c-b401-0dba194878f9","O":null},"invited":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","moveSeconds":60,"previous":null,"arranged":true,"tag":"week 1"}', 'ArrangeGame');
INSERT INTO public.event VALUES (109, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 2, 1, 'PlayerJoined', '{"mark":"O","player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'ArrangeGame');
INSERT INTO public.event VALUES (110, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (111, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 4, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (112, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (113, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (114, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 7, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (115, '2026-12-25 12:00:00+00', 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 8, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (116, '2026-12-25 12:00:00+00', '65510b01-1047-4ec9-b639-6920307cf574', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":"da3210e6-e1f4-419c-b401-0dba194878f9","moveSeconds":60,"previous":null,"arranged":true,"tag":"week 1"}', 'ArrangeGame');
INSERT INTO public.event VALUES (117, '2026-12-25 12:00:00+00', '65510b01-1047-4ec9-b639-6920307cf574', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'ArrangeGame');
INSERT INTO public.event VALUES (118, '2026-12-25 12:00:00+00', '65510b01-1047-4ec9-b639-6920307cf574', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (119, '2026-12-25 12:00:00+00', '65510b01-1047-4ec9-b639-6920307cf574', 4, 1, 'SquareClaimed', '{"mark":"O","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (120, '2026-12-25 12:00:00+00', '65510b01-1047-4ec9-b639-6920307cf574', 5, 1, 'GameAborted', '{"reason":"cancelled"}', 'CancelGame');
INSERT INTO public.event VALUES (121, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"835648c6-61bc-433e-9e64-d9108569c8d0","players":{"X":"835648c6-61bc-433e-9e64-d9108569c8d0","O":null},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (122, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinGame');
INSERT INTO public.event VALUES (123, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (124, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 4, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (125, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (126, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (127, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 7, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (128, '2026-12-25 12:00:00+00', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 8, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (129, '2026-12-25 12:00:00+00', '5a1fe4fa-f459-30d4-a546-9e0893263d3d', 1, 1, 'GameVoided', '{"game":"8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b","takenBack":{"X":217,"O":-77},"ban":null,"by":{"key":"28384fd3-b072-4e36-87a8-35e6471b9027","keyName":"site","reason":"Agreed beforehand"}}', 'VoidGame');
INSERT INTO public.event VALUES (130, '2026-12-25 12:00:00+00', 'b9aa000f-7bce-369c-9c8b-89602be97fef', 1, 1, 'PlayerBanned', '{"player":"835648c6-61bc-433e-9e64-d9108569c8d0","voidResults":false,"by":{"key":"28384fd3-b072-4e36-87a8-35e6471b9027","keyName":"site","reason":"A mistake"}}', 'BanPlayer');
INSERT INTO public.event VALUES (131, '2026-12-25 12:00:00+00', 'b9aa000f-7bce-369c-9c8b-89602be97fef', 2, 1, 'BanLifted', '{"player":"835648c6-61bc-433e-9e64-d9108569c8d0","by":{"key":"28384fd3-b072-4e36-87a8-35e6471b9027","keyName":"site","reason":null}}', 'LiftBan');
INSERT INTO public.event VALUES (132, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"43e57c19-d84d-43d1-af67-236d7adedd86","players":{"X":"43e57c19-d84d-43d1-af67-236d7adedd86","O":null},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (133, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 2, 1, 'PlayerJoined', '{"mark":"O","player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinGame');
INSERT INTO public.event VALUES (134, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (135, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 4, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (136, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (137, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (138, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 7, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (139, '2026-12-25 12:00:00+00', '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 8, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}', 'ClaimSquare');
INSERT INTO public.event VALUES (140, '2026-12-25 12:00:00+00', '22dbc4aa-f9e0-3b28-9561-59d6e2272466', 1, 1, 'PlayerBanned', '{"player":"43e57c19-d84d-43d1-af67-236d7adedd86","voidResults":true,"by":{"key":"28384fd3-b072-4e36-87a8-35e6471b9027","keyName":"site","reason":"Two accounts"}}', 'BanPlayer');
INSERT INTO public.event VALUES (141, '2026-12-25 12:00:00+00', '2327a9ec-9801-38d4-9420-17ab7102aab1', 1, 1, 'GameVoided', '{"game":"23cf7f01-37a9-474c-8172-f3c7f36dc6a1","takenBack":{"X":135,"O":-58},"ban":"43e57c19-d84d-43d1-af67-236d7adedd86","by":{"key":"28384fd3-b072-4e36-87a8-35e6471b9027","keyName":"site","reason":"Two accounts"}}', 'VoidGame');
INSERT INTO public.event VALUES (142, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 1, 1, 'TournamentCreated', '{"terms":{"name":"Cup","format":"swiss","rounds":2,"games":1,"pace":"auto","size":{"rows":3,"columns":3,"inARow":3},"rule":"free","first":"X","moveSeconds":60,"clock":null,"opening":[]},"organiser":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'CreateTournament');
INSERT INTO public.event VALUES (143, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 2, 1, 'PlayerEntered', '{"player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinTournament');
INSERT INTO public.event VALUES (144, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 3, 1, 'PlayerEntered', '{"player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinTournament');
INSERT INTO public.event VALUES (146, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 5, 1, 'TournamentStarted', '{"rounds":2,"draw":["ff65f216-77ee-45ab-9a2b-8d7932a798cf","b1febcdf-7852-4a0f-9908-bdab1963fafc","da3210e6-e1f4-419c-b401-0dba194878f9"]}', 'StartTournament');
INSERT INTO public.event VALUES (147, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 6, 1, 'RoundStarted', '{"round":1,"pairings":[{"opener":"b1febcdf-7852-4a0f-9908-bdab1963fafc","other":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}],"bye":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'StartTournament');
INSERT INTO public.event VALUES (148, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 7, 1, 'GameScheduled', '{"game":"68c3df14-096e-86d2-9b2b-11a9d047e49b","round":1,"X":"b1febcdf-7852-4a0f-9908-bdab1963fafc","O":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'StartTournament');
INSERT INTO public.event VALUES (149, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"b1febcdf-7852-4a0f-9908-bdab1963fafc","players":{"X":"b1febcdf-7852-4a0f-9908-bdab1963fafc","O":null},"invited":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"e6458539-b10b-4adf-9fb2-6f013d3cbadc","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (150, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 2, 1, 'PlayerJoined', '{"mark":"O","player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'ArrangeGame');
INSERT INTO public.event VALUES (151, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (152, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 4, 1, 'SquareClaimed', '{"mark":"O","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (153, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 5, 1, 'SquareClaimed', '{"mark":"X","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (154, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (155, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 7, 1, 'SquareClaimed', '{"mark":"X","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (156, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 8, 1, 'SquareClaimed', '{"mark":"O","square":6}', 'ClaimSquare');
INSERT INTO public.event VALUES (157, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 9, 1, 'SquareClaimed', '{"mark":"X","square":8}', 'ClaimSquare');
INSERT INTO public.event VALUES (158, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 10, 1, 'SquareClaimed', '{"mark":"O","square":7}', 'ClaimSquare');
INSERT INTO public.event VALUES (159, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 11, 1, 'SquareClaimed', '{"mark":"X","square":9}', 'ClaimSquare');
INSERT INTO public.event VALUES (160, '2026-12-25 12:00:00+00', '68c3df14-096e-86d2-9b2b-11a9d047e49b', 12, 1, 'GameDrawn', '{"reason":"full-board"}', 'ClaimSquare');
INSERT INTO public.event VALUES (161, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 8, 1, 'GameScored', '{"game":"68c3df14-096e-86d2-9b2b-11a9d047e49b","result":"tie","forfeit":false}', 'ScoreGame');
INSERT INTO public.event VALUES (162, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 9, 1, 'RoundStarted', '{"round":2,"pairings":[{"opener":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","other":"da3210e6-e1f4-419c-b401-0dba194878f9"}],"bye":"b1febcdf-7852-4a0f-9908-bdab1963fafc"}', 'ScoreGame');
INSERT INTO public.event VALUES (163, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 10, 1, 'GameScheduled', '{"game":"77fbe5b9-661b-84df-b69f-a67e4f9ff70d","round":2,"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'ScoreGame');
INSERT INTO public.event VALUES (164, '2026-12-25 12:00:00+00', '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":"da3210e6-e1f4-419c-b401-0dba194878f9","moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"e6458539-b10b-4adf-9fb2-6f013d3cbadc","round":2}', 'ArrangeGame');
INSERT INTO public.event VALUES (165, '2026-12-25 12:00:00+00', '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'ArrangeGame');
INSERT INTO public.event VALUES (166, '2026-12-25 12:00:00+00', '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 3, 1, 'GameWon', '{"winner":"X","reason":"resignation","line":[]}', 'Resign');
INSERT INTO public.event VALUES (167, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 11, 1, 'GameScored', '{"game":"77fbe5b9-661b-84df-b69f-a67e4f9ff70d","result":"X","forfeit":false}', 'ScoreGame');
INSERT INTO public.event VALUES (168, '2026-12-25 12:00:00+00', 'e6458539-b10b-4adf-9fb2-6f013d3cbadc', 12, 1, 'TournamentFinished', '{}', 'ScoreGame');
INSERT INTO public.event VALUES (169, '2026-12-25 12:00:00+00', 'bdf9bc5c-f045-3783-992f-9e1c8bb3a2db', 1, 1, 'GameVoided', '{"game":"77fbe5b9-661b-84df-b69f-a67e4f9ff70d","takenBack":null,"ban":null,"by":{"key":"admin","keyName":"admin","reason":"Played by a friend"}}', 'VoidGame');
INSERT INTO public.event VALUES (170, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 1, 1, 'TournamentCreated', '{"terms":{"name":"Class 4b","format":"round-robin","rounds":null,"games":1,"pace":"manual","size":{"rows":3,"columns":3,"inARow":3},"rule":"free","first":"X","moveSeconds":60,"clock":null,"opening":[]},"organiser":null}', 'CreateTournament');
INSERT INTO public.event VALUES (171, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 2, 1, 'PlayerEntered', '{"player":"3db20ec9-ddd2-4d84-bef8-edcb08084985"}', 'CreateTournament');
INSERT INTO public.event VALUES (172, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 3, 1, 'PlayerEntered', '{"player":"0642159f-63ec-4d04-ab0b-e8d408c83a11"}', 'CreateTournament');
INSERT INTO public.event VALUES (173, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 4, 1, 'PlayerEntered', '{"player":"bc9497f4-556c-47dc-9bcc-de23321598f9"}', 'CreateTournament');
INSERT INTO public.event VALUES (174, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 5, 1, 'PlayerEntered', '{"player":"7cb01b37-9b0b-4686-be11-570ca38903c0"}', 'CreateTournament');
INSERT INTO public.event VALUES (175, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 6, 1, 'PlayerEntered', '{"player":"af083acf-7e43-4fd3-987e-7e972be31970"}', 'CreateTournament');
INSERT INTO public.event VALUES (176, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 7, 1, 'TournamentStarted', '{"rounds":5,"draw":["3db20ec9-ddd2-4d84-bef8-edcb08084985","7cb01b37-9b0b-4686-be11-570ca38903c0","af083acf-7e43-4fd3-987e-7e972be31970","0642159f-63ec-4d04-ab0b-e8d408c83a11","bc9497f4-556c-47dc-9bcc-de23321598f9"]}', 'StartTournament');
INSERT INTO public.event VALUES (177, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 8, 1, 'RoundStarted', '{"round":1,"pairings":[{"opener":"7cb01b37-9b0b-4686-be11-570ca38903c0","other":"bc9497f4-556c-47dc-9bcc-de23321598f9"},{"opener":"0642159f-63ec-4d04-ab0b-e8d408c83a11","other":"af083acf-7e43-4fd3-987e-7e972be31970"}],"bye":"3db20ec9-ddd2-4d84-bef8-edcb08084985"}', 'StartTournament');
INSERT INTO public.event VALUES (178, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 9, 1, 'GameScheduled', '{"game":"72406336-3217-8b8f-9a9d-e3299eb63f9a","round":1,"X":"7cb01b37-9b0b-4686-be11-570ca38903c0","O":"bc9497f4-556c-47dc-9bcc-de23321598f9"}', 'StartTournament');
INSERT INTO public.event VALUES (179, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 10, 1, 'GameScheduled', '{"game":"e6771bba-8420-8d44-84e7-bc1a0e131e09","round":1,"X":"0642159f-63ec-4d04-ab0b-e8d408c83a11","O":"af083acf-7e43-4fd3-987e-7e972be31970"}', 'StartTournament');
INSERT INTO public.event VALUES (180, '2026-12-25 12:00:00+00', '72406336-3217-8b8f-9a9d-e3299eb63f9a', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"7cb01b37-9b0b-4686-be11-570ca38903c0","players":{"X":"7cb01b37-9b0b-4686-be11-570ca38903c0","O":null},"invited":"bc9497f4-556c-47dc-9bcc-de23321598f9","moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"85ea3de4-c7f7-45b3-b28d-aaa30bdb62be","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (181, '2026-12-25 12:00:00+00', '72406336-3217-8b8f-9a9d-e3299eb63f9a', 2, 1, 'PlayerJoined', '{"mark":"O","player":"bc9497f4-556c-47dc-9bcc-de23321598f9"}', 'ArrangeGame');
INSERT INTO public.event VALUES (182, '2026-12-25 12:00:00+00', 'e6771bba-8420-8d44-84e7-bc1a0e131e09', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"0642159f-63ec-4d04-ab0b-e8d408c83a11","players":{"X":"0642159f-63ec-4d04-ab0b-e8d408c83a11","O":null},"invited":"af083acf-7e43-4fd3-987e-7e972be31970","moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"85ea3de4-c7f7-45b3-b28d-aaa30bdb62be","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (183, '2026-12-25 12:00:00+00', 'e6771bba-8420-8d44-84e7-bc1a0e131e09', 2, 1, 'PlayerJoined', '{"mark":"O","player":"af083acf-7e43-4fd3-987e-7e972be31970"}', 'ArrangeGame');
INSERT INTO public.event VALUES (184, '2026-12-25 12:00:00+00', 'e6771bba-8420-8d44-84e7-bc1a0e131e09', 3, 1, 'GameAborted', '{"reason":"cancelled"}', 'CancelGame');
INSERT INTO public.event VALUES (222, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 2, 1, 'PlayerEntered', '{"player":"computer-easy"}', 'CreateTournament');
INSERT INTO public.event VALUES (185, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 11, 1, 'GameScored', '{"game":"e6771bba-8420-8d44-84e7-bc1a0e131e09","result":"aborted","forfeit":false}', 'ScoreGame');
INSERT INTO public.event VALUES (186, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 12, 1, 'PlayerLeft', '{"player":"3db20ec9-ddd2-4d84-bef8-edcb08084985","exit":"withdrew"}', 'LeaveTournament');
INSERT INTO public.event VALUES (187, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 13, 1, 'PlayerLeft', '{"player":"0642159f-63ec-4d04-ab0b-e8d408c83a11","exit":"removed"}', 'RemoveEntrant');
INSERT INTO public.event VALUES (188, '2026-12-25 12:00:00+00', 'fa8e1682-7f79-3ebe-b2b2-68e650a0475c', 1, 1, 'PlayerBanned', '{"player":"bc9497f4-556c-47dc-9bcc-de23321598f9","voidResults":false,"by":{"key":"admin","keyName":"admin","reason":"Rude"}}', 'BanPlayer');
INSERT INTO public.event VALUES (189, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 14, 1, 'PlayerLeft', '{"player":"bc9497f4-556c-47dc-9bcc-de23321598f9","exit":"banned"}', 'DropPlayer');
INSERT INTO public.event VALUES (190, '2026-12-25 12:00:00+00', '72406336-3217-8b8f-9a9d-e3299eb63f9a', 3, 2, 'GameWon', '{"winner":"X","reason":"resignation","line":[],"forfeit":true}', 'Withdraw');
INSERT INTO public.event VALUES (191, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 15, 1, 'GameScored', '{"game":"72406336-3217-8b8f-9a9d-e3299eb63f9a","result":"X","forfeit":true}', 'ScoreGame');
INSERT INTO public.event VALUES (192, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 16, 1, 'PlayerLeft', '{"player":"7cb01b37-9b0b-4686-be11-570ca38903c0","exit":"deleted"}', 'DropPlayer');
INSERT INTO public.event VALUES (193, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 17, 1, 'RoundStarted', '{"round":2,"pairings":[{"opener":"af083acf-7e43-4fd3-987e-7e972be31970","other":"3db20ec9-ddd2-4d84-bef8-edcb08084985"},{"opener":"bc9497f4-556c-47dc-9bcc-de23321598f9","other":"0642159f-63ec-4d04-ab0b-e8d408c83a11"}],"bye":"7cb01b37-9b0b-4686-be11-570ca38903c0"}', 'DropPlayer');
INSERT INTO public.event VALUES (194, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 18, 1, 'GameScored', '{"game":"5b474c74-11e6-883b-9cf5-e8c27175cd24","result":"X","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (195, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 19, 1, 'GameScored', '{"game":"33ee200f-7469-803e-ba8e-80178237f520","result":"both-lost","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (196, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 20, 1, 'RoundStarted', '{"round":3,"pairings":[{"opener":"0642159f-63ec-4d04-ab0b-e8d408c83a11","other":"7cb01b37-9b0b-4686-be11-570ca38903c0"},{"opener":"3db20ec9-ddd2-4d84-bef8-edcb08084985","other":"bc9497f4-556c-47dc-9bcc-de23321598f9"}],"bye":"af083acf-7e43-4fd3-987e-7e972be31970"}', 'DropPlayer');
INSERT INTO public.event VALUES (197, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 21, 1, 'GameScored', '{"game":"564d9056-379e-8be6-82e5-d801a75a6ae7","result":"both-lost","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (198, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 22, 1, 'GameScored', '{"game":"3cb06886-237d-8d5d-a80a-e24c557152fd","result":"both-lost","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (199, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 23, 1, 'RoundStarted', '{"round":4,"pairings":[{"opener":"bc9497f4-556c-47dc-9bcc-de23321598f9","other":"af083acf-7e43-4fd3-987e-7e972be31970"},{"opener":"7cb01b37-9b0b-4686-be11-570ca38903c0","other":"3db20ec9-ddd2-4d84-bef8-edcb08084985"}],"bye":"0642159f-63ec-4d04-ab0b-e8d408c83a11"}', 'DropPlayer');
INSERT INTO public.event VALUES (200, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 24, 1, 'GameScored', '{"game":"a81053a7-cf6a-88b4-9e18-69e02b62b975","result":"O","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (201, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 25, 1, 'GameScored', '{"game":"0145c4e4-4e39-829d-8295-b0124d113bad","result":"both-lost","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (202, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 26, 1, 'RoundStarted', '{"round":5,"pairings":[{"opener":"3db20ec9-ddd2-4d84-bef8-edcb08084985","other":"0642159f-63ec-4d04-ab0b-e8d408c83a11"},{"opener":"af083acf-7e43-4fd3-987e-7e972be31970","other":"7cb01b37-9b0b-4686-be11-570ca38903c0"}],"bye":"bc9497f4-556c-47dc-9bcc-de23321598f9"}', 'DropPlayer');
INSERT INTO public.event VALUES (203, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 27, 1, 'GameScored', '{"game":"3ee34f04-a591-8827-8cf5-3abb0e4aa503","result":"both-lost","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (204, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 28, 1, 'GameScored', '{"game":"0234a869-eef8-8034-b4b0-668e75f67cd0","result":"X","forfeit":true}', 'DropPlayer');
INSERT INTO public.event VALUES (205, '2026-12-25 12:00:00+00', '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 29, 1, 'TournamentFinished', '{}', 'DropPlayer');
INSERT INTO public.event VALUES (206, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 1, 1, 'TournamentCreated', '{"terms":{"name":"Cup","format":"round-robin","rounds":null,"games":1,"pace":"auto","size":{"rows":3,"columns":3,"inARow":3},"rule":"free","first":"X","moveSeconds":60,"clock":null,"opening":[]},"organiser":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'CreateTournament');
INSERT INTO public.event VALUES (207, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 2, 1, 'PlayerEntered', '{"player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinTournament');
INSERT INTO public.event VALUES (208, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 3, 1, 'PlayerEntered', '{"player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'JoinTournament');
INSERT INTO public.event VALUES (209, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 4, 1, 'TournamentStarted', '{"rounds":1,"draw":["ff65f216-77ee-45ab-9a2b-8d7932a798cf","da3210e6-e1f4-419c-b401-0dba194878f9"]}', 'StartTournament');
INSERT INTO public.event VALUES (210, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 5, 1, 'RoundStarted', '{"round":1,"pairings":[{"opener":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","other":"da3210e6-e1f4-419c-b401-0dba194878f9"}],"bye":null}', 'StartTournament');
INSERT INTO public.event VALUES (211, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 6, 1, 'GameScheduled', '{"game":"1217a958-a7ee-866c-85f3-ee121fe88258","round":1,"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'StartTournament');
INSERT INTO public.event VALUES (212, '2026-12-25 12:00:00+00', '1217a958-a7ee-866c-85f3-ee121fe88258', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"player","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":"da3210e6-e1f4-419c-b401-0dba194878f9","moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (213, '2026-12-25 12:00:00+00', '1217a958-a7ee-866c-85f3-ee121fe88258', 2, 1, 'PlayerJoined', '{"mark":"O","player":"da3210e6-e1f4-419c-b401-0dba194878f9"}', 'ArrangeGame');
INSERT INTO public.event VALUES (214, '2026-12-25 12:00:00+00', '97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 7, 1, 'TournamentCancelled', '{}', 'CancelTournament');
INSERT INTO public.event VALUES (215, '2026-12-25 12:00:00+00', '1217a958-a7ee-866c-85f3-ee121fe88258', 3, 1, 'GameAborted', '{"reason":"cancelled"}', 'CancelGame');
INSERT INTO public.event VALUES (216, '2026-12-25 12:00:00+00', 'c35d5e02-5d28-3711-a2d6-efaf4a998aea', 1, 1, 'GameStarted', '{"size":{"rows":4,"columns":4,"inARow":4},"first":"X","opponent":"anyone","host":"34e7d6bb-0989-4d8e-89f6-6dccbe34ca05","players":{"X":"34e7d6bb-0989-4d8e-89f6-6dccbe34ca05","O":null},"invited":null,"moveSeconds":60,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (217, '2026-12-25 12:00:00+00', 'a7b817e0-487a-344b-ac36-fecdb79fd7a7', 1, 1, 'GameStarted', '{"size":{"rows":4,"columns":4,"inARow":4},"first":"X","opponent":"anyone","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":null},"invited":null,"moveSeconds":60,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (218, '2026-12-25 12:00:00+00', '0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 1, 1, 'TournamentCreated', '{"terms":{"name":"Next week","format":"round-robin","rounds":null,"games":1,"pace":"auto","size":{"rows":3,"columns":3,"inARow":3},"rule":"free","first":"X","moveSeconds":60,"clock":null,"opening":[]},"organiser":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'CreateTournament');
INSERT INTO public.event VALUES (219, '2026-12-25 12:00:00+00', '0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 2, 1, 'PlayerEntered', '{"player":"computer-random"}', 'CreateTournament');
INSERT INTO public.event VALUES (220, '2026-12-25 12:00:00+00', '0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 3, 1, 'PlayerEntered', '{"player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinTournament');
INSERT INTO public.event VALUES (221, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 1, 1, 'TournamentCreated', '{"terms":{"name":"Cup","format":"swiss","rounds":2,"games":1,"pace":"manual","size":{"rows":3,"columns":3,"inARow":3},"rule":"free","first":"X","moveSeconds":60,"clock":null,"opening":[]},"organiser":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'CreateTournament');
INSERT INTO public.event VALUES (223, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 3, 1, 'PlayerEntered', '{"player":"computer-medium"}', 'CreateTournament');
INSERT INTO public.event VALUES (224, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 4, 1, 'PlayerEntered', '{"player":"computer-hard"}', 'CreateTournament');
INSERT INTO public.event VALUES (225, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 5, 1, 'PlayerEntered', '{"player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinTournament');
INSERT INTO public.event VALUES (226, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 6, 1, 'TournamentStarted', '{"rounds":2,"draw":["computer-hard","ff65f216-77ee-45ab-9a2b-8d7932a798cf","computer-easy","computer-medium"]}', 'StartTournament');
INSERT INTO public.event VALUES (227, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 7, 1, 'RoundStarted', '{"round":1,"pairings":[{"opener":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","other":"computer-hard"},{"opener":"computer-medium","other":"computer-easy"}],"bye":null}', 'StartTournament');
INSERT INTO public.event VALUES (228, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 8, 1, 'GameScheduled', '{"game":"4f13e911-aad4-874a-8f32-97223d710dde","round":1,"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"computer-hard"}', 'StartTournament');
INSERT INTO public.event VALUES (229, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 9, 1, 'GameScheduled', '{"game":"78704cdc-8f47-875b-b306-d51cd742df59","round":1,"X":"computer-medium","O":"computer-easy"}', 'StartTournament');
INSERT INTO public.event VALUES (230, '2026-12-25 12:00:00+00', '4f13e911-aad4-874a-8f32-97223d710dde', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"computer-hard"},"invited":null,"moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"58ebb272-b712-44ea-9bea-5a1fa16f3b49","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (231, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 1, 2, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"computer-medium","players":{"X":"computer-medium","O":"computer-easy"},"invited":null,"moveSeconds":60,"previous":null,"arranged":true,"tag":null,"tournament":"58ebb272-b712-44ea-9bea-5a1fa16f3b49","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (232, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 2, 1, 'SquareClaimed', '{"mark":"X","square":9}', 'ClaimSquare');
INSERT INTO public.event VALUES (233, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 3, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (234, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 4, 1, 'SquareClaimed', '{"mark":"X","square":2}', 'ClaimSquare');
INSERT INTO public.event VALUES (235, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 5, 1, 'SquareClaimed', '{"mark":"O","square":4}', 'ClaimSquare');
INSERT INTO public.event VALUES (236, '2026-12-25 12:00:00+00', '4f13e911-aad4-874a-8f32-97223d710dde', 2, 1, 'GameWon', '{"winner":"O","reason":"resignation","line":[]}', 'Resign');
INSERT INTO public.event VALUES (237, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 6, 1, 'SquareClaimed', '{"mark":"X","square":6}', 'ClaimSquare');
INSERT INTO public.event VALUES (238, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 7, 1, 'SquareClaimed', '{"mark":"O","square":3}', 'ClaimSquare');
INSERT INTO public.event VALUES (239, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 8, 1, 'SquareClaimed', '{"mark":"X","square":7}', 'ClaimSquare');
INSERT INTO public.event VALUES (240, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 9, 1, 'SquareClaimed', '{"mark":"O","square":8}', 'ClaimSquare');
INSERT INTO public.event VALUES (241, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 10, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (242, '2026-12-25 12:00:00+00', '78704cdc-8f47-875b-b306-d51cd742df59', 11, 1, 'GameDrawn', '{"reason":"full-board"}', 'ClaimSquare');
INSERT INTO public.event VALUES (243, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 10, 1, 'GameScored', '{"game":"4f13e911-aad4-874a-8f32-97223d710dde","result":"O","forfeit":false}', 'ScoreGame');
INSERT INTO public.event VALUES (244, '2026-12-25 12:00:00+00', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 11, 1, 'GameScored', '{"game":"78704cdc-8f47-875b-b306-d51cd742df59","result":"tie","forfeit":false}', 'ScoreGame');
INSERT INTO public.event VALUES (245, '2026-12-25 12:00:00+00', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 1, 1, 'TournamentCreated', '{"terms":{"name":"Cup","format":"round-robin","rounds":null,"games":2,"pace":"auto","size":{"rows":4,"columns":4,"inARow":3},"rule":"exact","first":"O","moveSeconds":null,"clock":{"seconds":600,"increment":1},"opening":[1]},"organiser":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'CreateTournament');
INSERT INTO public.event VALUES (246, '2026-12-25 12:00:00+00', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 2, 1, 'PlayerEntered', '{"player":"computer-expert"}', 'CreateTournament');
INSERT INTO public.event VALUES (247, '2026-12-25 12:00:00+00', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 3, 1, 'PlayerEntered', '{"player":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'JoinTournament');
INSERT INTO public.event VALUES (248, '2026-12-25 12:00:00+00', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 4, 1, 'TournamentStarted', '{"rounds":1,"draw":["ff65f216-77ee-45ab-9a2b-8d7932a798cf","computer-expert"]}', 'StartTournament');
INSERT INTO public.event VALUES (249, '2026-12-25 12:00:00+00', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 5, 1, 'RoundStarted', '{"round":1,"pairings":[{"opener":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","other":"computer-expert"}],"bye":null}', 'StartTournament');
INSERT INTO public.event VALUES (250, '2026-12-25 12:00:00+00', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 6, 1, 'GameScheduled', '{"game":"6c5671ee-7a43-8d3f-bb4c-10eebb887360","round":1,"X":"computer-expert","O":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"}', 'StartTournament');
INSERT INTO public.event VALUES (251, '2026-12-25 12:00:00+00', '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 1, 2, 'GameStarted', '{"size":{"rows":4,"columns":4,"inARow":3},"first":"O","opponent":"computer","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"computer-expert","O":"ff65f216-77ee-45ab-9a2b-8d7932a798cf"},"invited":null,"moveSeconds":null,"previous":null,"rule":"exact","clock":{"seconds":600,"increment":1},"opening":[1],"arranged":true,"tag":null,"tournament":"8cbdb913-0a02-44d0-bf6a-343646a473ce","round":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (252, '2026-12-25 12:00:00+00', '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 2, 1, 'SquareClaimed', '{"mark":"O","square":1}', 'ArrangeGame');
INSERT INTO public.event VALUES (253, '2026-12-25 12:00:00+00', '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 3, 2, 'SquareClaimed', '{"mark":"X","square":6,"timeLeft":{"X":601000,"O":600000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (254, '2026-12-25 12:00:00+00', '36bbeff5-532d-3362-8635-039c4370705e', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"anyone","host":"da3210e6-e1f4-419c-b401-0dba194878f9","players":{"X":"da3210e6-e1f4-419c-b401-0dba194878f9","O":null},"invited":null,"moveSeconds":60,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (255, '2026-12-25 12:00:00+00', '21e76a21-4f02-4d39-896f-64bf73fb9db7', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"computer-classic"},"invited":null,"moveSeconds":null,"previous":null}', 'StartGame');
INSERT INTO public.event VALUES (256, '2026-12-25 12:00:00+00', '21e76a21-4f02-4d39-896f-64bf73fb9db7', 2, 1, 'SquareClaimed', '{"mark":"X","square":1}', 'ClaimSquare');
INSERT INTO public.event VALUES (257, '2026-12-25 12:00:00+00', '21e76a21-4f02-4d39-896f-64bf73fb9db7', 3, 1, 'SquareClaimed', '{"mark":"O","square":5}', 'ClaimSquare');
INSERT INTO public.event VALUES (258, '2026-12-25 12:00:00+00', '05995c59-5946-4b9d-9664-83a8b6891fb3', 1, 2, 'GameStarted', '{"size":{"rows":9,"columns":9,"inARow":5},"first":"X","opponent":"computer","host":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","players":{"X":"ff65f216-77ee-45ab-9a2b-8d7932a798cf","O":"computer-hard"},"invited":null,"moveSeconds":null,"previous":null,"rule":"exact","clock":{"seconds":600,"increment":0},"opening":[41,42]}', 'StartGame');
INSERT INTO public.event VALUES (259, '2026-12-25 12:00:00+00', '05995c59-5946-4b9d-9664-83a8b6891fb3', 2, 1, 'SquareClaimed', '{"mark":"X","square":41}', 'StartGame');
INSERT INTO public.event VALUES (260, '2026-12-25 12:00:00+00', '05995c59-5946-4b9d-9664-83a8b6891fb3', 3, 1, 'SquareClaimed', '{"mark":"O","square":42}', 'StartGame');
INSERT INTO public.event VALUES (261, '2026-12-25 12:00:00+00', '05995c59-5946-4b9d-9664-83a8b6891fb3', 4, 2, 'SquareClaimed', '{"mark":"X","square":32,"timeLeft":{"X":600000,"O":600000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (262, '2026-12-25 12:00:00+00', '05995c59-5946-4b9d-9664-83a8b6891fb3', 5, 2, 'SquareClaimed', '{"mark":"O","square":50,"timeLeft":{"X":600000,"O":600000}}', 'ClaimSquare');
INSERT INTO public.event VALUES (263, '2026-12-25 12:00:00+00', '22dbc4aa-f9e0-3b28-9561-59d6e2272466', 2, 1, 'BanCarriedOut', '{"player":"43e57c19-d84d-43d1-af67-236d7adedd86"}', 'CompleteBan');
INSERT INTO public.event VALUES (264, '2026-12-25 12:00:00+00', 'fa8e1682-7f79-3ebe-b2b2-68e650a0475c', 2, 1, 'BanCarriedOut', '{"player":"bc9497f4-556c-47dc-9bcc-de23321598f9"}', 'CompleteBan');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'event log', 'SQL', 'V1__event_log.sql', 1551986308, 'noughts', '2027-01-02 10:36:30.035082', 57, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'game command', 'SQL', 'V2__game_command.sql', -1550334704, 'noughts', '2027-01-02 10:36:30.035082', 77, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'game query', 'SQL', 'V3__game_query.sql', -1528495928, 'noughts', '2027-01-02 10:36:30.035082', 109, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'players', 'SQL', 'V4__players.sql', -81060394, 'noughts', '2027-01-02 10:36:30.035082', 53, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'log epoch', 'SQL', 'V5__log_epoch.sql', -1351098971, 'noughts', '2027-01-02 10:36:30.035082', 41, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'shared clock', 'SQL', 'V6__shared_clock.sql', -1615394344, 'noughts', '2027-01-02 10:36:30.035082', 44, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'departures', 'SQL', 'V7__departures.sql', 2005039026, 'noughts', '2027-01-02 10:36:30.035082', 42, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'causes and revisions', 'SQL', 'V8__causes_and_revisions.sql', 840103724, 'noughts', '2027-01-02 10:36:30.035082', 49, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'later rebuilds', 'SQL', 'V9__later_rebuilds.sql', -517217434, 'noughts', '2027-01-02 10:36:30.035082', 24, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'score bands and backlogs', 'SQL', 'V10__score_bands_and_backlogs.sql', -1562350660, 'noughts', '2027-01-02 10:36:30.035082', 45, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'lighter append', 'SQL', 'V11__lighter_append.sql', -171107437, 'noughts', '2027-01-02 10:36:30.035082', 20, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'presence', 'SQL', 'V12__presence.sql', 1777645442, 'noughts', '2027-01-02 10:36:30.035082', 29, true);
INSERT INTO public.flyway_schema_history VALUES (13, '13', 'attended seeks', 'SQL', 'V13__attended_seeks.sql', -2103639744, 'noughts', '2027-01-02 10:36:30.035082', 13, true);
INSERT INTO public.flyway_schema_history VALUES (14, '14', 'external ids', 'SQL', 'V14__external_ids.sql', -1858281579, 'noughts', '2027-01-02 10:36:30.035082', 38, true);
INSERT INTO public.flyway_schema_history VALUES (15, '15', 'service keys', 'SQL', 'V15__service_keys.sql', -840106960, 'noughts', '2027-01-02 10:36:30.035082', 38, true);
INSERT INTO public.flyway_schema_history VALUES (16, '16', 'webhooks', 'SQL', 'V16__webhooks.sql', 1145956583, 'noughts', '2027-01-02 10:36:30.035082', 23, true);
INSERT INTO public.flyway_schema_history VALUES (17, '17', 'fair boards', 'SQL', 'V17__fair_boards.sql', 462513464, 'noughts', '2027-01-02 10:36:30.035082', 124, true);
INSERT INTO public.flyway_schema_history VALUES (18, '18', 'blocks', 'SQL', 'V18__blocks.sql', -421266332, 'noughts', '2027-01-02 10:36:30.035082', 8, true);
INSERT INTO public.flyway_schema_history VALUES (19, '19', 'owed bans', 'SQL', 'V19__owed_bans.sql', 2053097618, 'noughts', '2027-01-02 10:36:30.035082', 15, true);
INSERT INTO public.flyway_schema_history VALUES (20, '20', 'look alike names', 'SQL', 'V20__look_alike_names.sql', -1461230293, 'noughts', '2027-01-02 10:36:30.035082', 130, true);
INSERT INTO public.flyway_schema_history VALUES (21, '21', 'admin actions', 'SQL', 'V21__admin_actions.sql', 2048637815, 'noughts', '2027-01-02 10:36:30.035082', 26, true);
INSERT INTO public.flyway_schema_history VALUES (22, '22', 'keeping apart', 'SQL', 'V22__keeping_apart.sql', -160247741, 'noughts', '2027-01-02 10:36:30.035082', 24, true);
INSERT INTO public.flyway_schema_history VALUES (23, '23', 'tournament saga', 'SQL', 'V23__tournament_saga.sql', 699607802, 'noughts', '2027-01-02 10:36:30.035082', 35, true);
INSERT INTO public.flyway_schema_history VALUES (24, '24', 'tournaments', 'SQL', 'V24__tournaments.sql', 1179983431, 'noughts', '2027-01-02 10:36:30.035082', 64, true);
INSERT INTO public.flyway_schema_history VALUES (25, '25', 'tournament actions', 'SQL', 'V25__tournament_actions.sql', 1841789311, 'noughts', '2027-01-02 10:36:30.035082', 8, true);
INSERT INTO public.follower VALUES ('views', 264, NULL, '2027-01-02 10:37:13.340613+00', 0);
INSERT INTO public.follower VALUES ('boards', 264, NULL, '2027-01-02 10:37:13.344003+00', 2);
INSERT INTO public.follower VALUES ('tournaments', 264, NULL, '2027-01-02 10:37:13.34554+00', 0);
INSERT INTO public.follower VALUES ('actions', 264, NULL, '2027-01-02 10:37:13.345357+00', 0);
INSERT INTO public.follower VALUES ('tournament-saga', 264, NULL, '2027-01-02 10:37:13.351722+00', 0);
INSERT INTO public.follower VALUES ('bans', 264, NULL, '2027-01-02 10:37:13.359408+00', 0);
INSERT INTO public.follower VALUES ('clocks', 264, NULL, '2027-01-02 10:37:13.374906+00', 0);
INSERT INTO public.follower VALUES ('computer', 264, NULL, '2027-01-02 10:37:13.576076+00', 0);
INSERT INTO public.log_epoch VALUES (true, 'dbd4bf9c-f10e-4909-99f2-d0c0b3754d8a', 0, 0, NULL, NULL);
INSERT INTO public.name_look VALUES (-149108013456861218, 1159559280914078012, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.name_look VALUES (-7639351920819730445, 8807191937105762619, 'da3210e6-e1f4-419c-b401-0dba194878f9');
INSERT INTO public.name_look VALUES (2532523595482124599, -4956377079093737564, 'da23b272-940b-81c5-aef2-3d67ede13c2b');
INSERT INTO public.name_look VALUES (163837253526242607, 6501677361251160555, '034138e5-6306-8801-bda0-38e880561a08');
INSERT INTO public.name_look VALUES (-4100711478418334174, -6202376027336698769, '835648c6-61bc-433e-9e64-d9108569c8d0');
INSERT INTO public.name_look VALUES (-747149915864421798, -1179087070690556301, '43e57c19-d84d-43d1-af67-236d7adedd86');
INSERT INTO public.name_look VALUES (-2647498101004731347, 2450045091728521167, 'b1febcdf-7852-4a0f-9908-bdab1963fafc');
INSERT INTO public.name_look VALUES (747123414073215380, -6165121616813978507, '3db20ec9-ddd2-4d84-bef8-edcb08084985');
INSERT INTO public.name_look VALUES (5993971449847247199, 1419493744594830120, '0642159f-63ec-4d04-ab0b-e8d408c83a11');
INSERT INTO public.name_look VALUES (8881420790803685374, -4798374612176411399, 'bc9497f4-556c-47dc-9bcc-de23321598f9');
INSERT INTO public.name_look VALUES (3839260481949026458, 919110210388554323, 'af083acf-7e43-4fd3-987e-7e972be31970');
INSERT INTO public.name_look VALUES (4140393055659541712, 5488858400888691140, '34e7d6bb-0989-4d8e-89f6-6dccbe34ca05');
INSERT INTO public.open_game VALUES ('0e0ffd1e-c5d3-3de0-9991-179a95b68637', '2027-01-01 11:59:30+00', 2592000, 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.open_game VALUES ('c35d5e02-5d28-3711-a2d6-efaf4a998aea', '2026-12-25 12:05:00+00', 60, '34e7d6bb-0989-4d8e-89f6-6dccbe34ca05', NULL, NULL);
INSERT INTO public.open_game VALUES ('a7b817e0-487a-344b-ac36-fecdb79fd7a7', '2026-12-25 12:05:00+00', 60, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, NULL);
INSERT INTO public.open_game VALUES ('6c5671ee-7a43-8d3f-bb4c-10eebb887360', '2026-12-25 12:10:00+00', 600, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, NULL);
INSERT INTO public.open_game VALUES ('36bbeff5-532d-3362-8635-039c4370705e', '2026-12-25 12:05:00+00', 60, 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, NULL);
INSERT INTO public.open_game VALUES ('21e76a21-4f02-4d39-896f-64bf73fb9db7', '2027-01-24 12:00:00+00', 2592000, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, NULL);
INSERT INTO public.open_game VALUES ('05995c59-5946-4b9d-9664-83a8b6891fb3', '2026-12-25 12:10:00+00', 600, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, NULL);
INSERT INTO public.passed_seek VALUES ('c35d5e02-5d28-3711-a2d6-efaf4a998aea', 'c35d5e02-5d28-3711-a2d6-efaf4a998aea');
INSERT INTO public.player VALUES ('ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, 'Ada', '\xfdee430d40bd57deeac186cd9790033d0f06f909a8806e7ce6e717ab7c7d5029', '\x5ac511b51e1d7646db7102ce938622cb662b2c251ce9a067ae8c577003bb8a1f');
INSERT INTO public.player VALUES ('da3210e6-e1f4-419c-b401-0dba194878f9', NULL, 'Zoë 👩‍🚀', '\xfb2a8b3883eca0409152de83bf9d0cff7bcbe13f0cc4e7d5f7d720f44cdff2d7', '\x090c2f82c44b27fbb13c4547fc409ebe7bbd36cd00b4cd311569359a7dee0460');
INSERT INTO public.player VALUES ('5636daab-91cd-4f61-bc75-a4a85e437e75', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '李雷', '\x3a47328a607f3e0a738a53a759a51815a6f2a255a789af886aa0926d96ba07c9', NULL);
INSERT INTO public.player VALUES ('c38125c8-e864-4b6c-819d-0366b879aa6a', NULL, NULL, NULL, NULL);
INSERT INTO public.player VALUES ('da23b272-940b-81c5-aef2-3d67ede13c2b', NULL, 'Hal', '\x232554cace01d13701a849d11b0a87083eef96befc90aa7a570f3d85cb149f0e', '\x2bcd127686e60bd44dc2586e81a75f466a6147b709a303d8683b496d48d02e0e');
INSERT INTO public.player VALUES ('034138e5-6306-8801-bda0-38e880561a08', NULL, '=Robo, II', '\xe5eb9d18e905b8c3434f54283ce26478bf9a55f7924bc433e094119bafe9b38f', '\xe593fc1602855ad00a10a4de43fca94bc74ca712a2f41f1e4f3f90eb07c2c411');
INSERT INTO public.player VALUES ('835648c6-61bc-433e-9e64-d9108569c8d0', NULL, 'Trent', '\xc71758a30a821e220d7f441eec57f6d7347183186cacb7f41f55a33a522dc64e', '\x31aba95e3b0441c8335401e630b05e6aee6c12c29934f1dbb2241b20ebc5c014');
INSERT INTO public.player VALUES ('43e57c19-d84d-43d1-af67-236d7adedd86', NULL, NULL, NULL, NULL);
INSERT INTO public.player VALUES ('b1febcdf-7852-4a0f-9908-bdab1963fafc', NULL, 'Alan', '\xdb42328112177c2d6f2f6ca7f33c8e81084b8ff3e14202254137e22673bce2c8', '\x369f1cc5057bba5fd4338c43bf23cc1365b98f36287135199e1952f56aea63c0');
INSERT INTO public.player VALUES ('3db20ec9-ddd2-4d84-bef8-edcb08084985', NULL, 'Withdrawn', '\xfd60c459d03b66a8600f5c72ca868c83ad2708810fa3140b03abb35b3b91d931', '\x70a5823bd0dcc3b57dfcdcb2d3ba780b039fdbd707caa5e557729304fa6b3b55');
INSERT INTO public.player VALUES ('0642159f-63ec-4d04-ab0b-e8d408c83a11', NULL, 'Removed', '\xe1f79758cc42e6fe6037941205d1fbc37f5780f13aa077d0ba8287fd93cecd52', '\xa6004d71f9e78bc3b80ebc9ce490822c75c89a55b9e5ea2c9c0347ef67d12861');
INSERT INTO public.player VALUES ('bc9497f4-556c-47dc-9bcc-de23321598f9', NULL, 'Banned', '\x7b412527489f5ffedebed690b6ec7252d5b2f4cb75b7e71e3d6eab6e9d0fe98a', '\xa496b616eaa15428548126fac14e6a934c44fe206e5021c1d914b380a77412de');
INSERT INTO public.player VALUES ('af083acf-7e43-4fd3-987e-7e972be31970', NULL, 'Last', '\x3547cb112ac4489af2310c0626cdba6f3097a2ad5a3b42ddd3b59c76c7a079a3', '\xc90ec20b456e73a0461815b60fe6c21af6e719454d1cd47095e6c79be50feb7a');
INSERT INTO public.player VALUES ('7cb01b37-9b0b-4686-be11-570ca38903c0', NULL, NULL, NULL, NULL);
INSERT INTO public.player VALUES ('34e7d6bb-0989-4d8e-89f6-6dccbe34ca05', NULL, 'Pest', '\x3975a18c2114c4d05cf045572f1aa70fdecff1f999127a537d189765e990ae8b', '\x26280359391b459af2b41b131af957e0f055fca883c49da6cded48799c7a703b');
INSERT INTO public.player_block VALUES ('ff65f216-77ee-45ab-9a2b-8d7932a798cf', '34e7d6bb-0989-4d8e-89f6-6dccbe34ca05');
INSERT INTO public.player_external_id VALUES ('034138e5-6306-8801-bda0-38e880561a08', 'site|Robo');
INSERT INTO public.player_external_id VALUES ('da23b272-940b-81c5-aef2-3d67ede13c2b', 'site|Hal');
INSERT INTO public.player_external_id VALUES ('835648c6-61bc-433e-9e64-d9108569c8d0', 'site|Trent');
INSERT INTO public.presence VALUES ('ff65f216-77ee-45ab-9a2b-8d7932a798cf', '96668254-c8a6-4881-8821-a575aed16a3f', '2026-12-25 12:00:00+00');
INSERT INTO public.presence_node VALUES ('96668254-c8a6-4881-8821-a575aed16a3f', 12, '2026-12-25 12:00:00+00');
INSERT INTO public.request_key VALUES ('47c62a2d-30c4-3d58-b9eb-bf2644e4dc60', -5230493697731212490, '28384fd3-b072-4e36-87a8-35e6471b9027');
INSERT INTO public.request_key VALUES ('db926e2c-8123-7539-2ebe-14130bad2be8', 1952176976717201840, 'df9c734e-911d-3ce3-87e3-83cae5f4f146');
INSERT INTO public.request_key VALUES ('41bdf38b-4e39-fef9-89ab-d9a5ce8c4d95', -2554983241558571253, 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee');
INSERT INTO public.request_key VALUES ('5b5cd513-5d9d-4f54-493e-a7ddd75c2426', -322495548331041041, '85ea3de4-c7f7-45b3-b28d-aaa30bdb62be');
INSERT INTO public.request_key VALUES ('9e906ac7-3050-abba-fdc7-a47ba7dd9634', -7147819702482688578, '0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2');
INSERT INTO public.request_key VALUES ('389f7b3c-81a6-c765-a418-32f559f2f146', 4281911393915166440, '21e76a21-4f02-4d39-896f-64bf73fb9db7');
INSERT INTO public.retired_player VALUES ('c38125c8-e864-4b6c-819d-0366b879aa6a');
INSERT INTO public.retired_player VALUES ('43e57c19-d84d-43d1-af67-236d7adedd86');
INSERT INTO public.retired_player VALUES ('7cb01b37-9b0b-4686-be11-570ca38903c0');
INSERT INTO public.score_band VALUES (1048576, 12, 1, 'host:ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.score_band VALUES (25, 6, 1, 'rating:15x15x5');
INSERT INTO public.score_band VALUES (25, 6, 0, 'rating:5x5x3-exact');
INSERT INTO public.score_band VALUES (26, 6, 1, 'rating:5x5x3-exact');
INSERT INTO public.score_band VALUES (20, 6, 1, 'rating:5x5x3-exact');
INSERT INTO public.score_band VALUES (2097152, 12, 0, 'week:2026-W52');
INSERT INTO public.score_band VALUES (2097152, 12, 0, 'all');
INSERT INTO public.score_band VALUES (23, 6, 0, 'rating:3x3x3');
INSERT INTO public.score_band VALUES (24, 6, 1, 'rating:3x3x3');
INSERT INTO public.score_band VALUES (3145728, 12, 0, 'week:2026-W52');
INSERT INTO public.score_band VALUES (3145728, 12, 0, 'all');
INSERT INTO public.score_band VALUES (1048576, 12, 0, 'all');
INSERT INTO public.score_band VALUES (1048576, 12, 0, 'week:2026-W52');
INSERT INTO public.score_band VALUES (25, 6, 0, 'rating:3x3x3');
INSERT INTO public.score_band VALUES (20, 6, 0, 'rating:3x3x3');
INSERT INTO public.score_band VALUES (21, 6, 0, 'rating:3x3x3');
INSERT INTO public.score_band VALUES (22, 6, 2, 'rating:3x3x3');
INSERT INTO public.score_band VALUES (5242880, 12, 0, 'all');
INSERT INTO public.score_band VALUES (5242880, 12, 0, 'week:2026-W52');
INSERT INTO public.score_band VALUES (4194304, 12, 2, 'all');
INSERT INTO public.score_band VALUES (4194304, 12, 2, 'week:2026-W52');
INSERT INTO public.score_band_keepers VALUES (true, '{"16790 747 (0,9)","16788 747 (0,7)","16791 747 (0,10)","16789 747 (0,8)"}');
INSERT INTO public.service_key VALUES ('28384fd3-b072-4e36-87a8-35e6471b9027', 'site', '{players,games,results,moderation}', '\xa5627b69738a178da820b27a6e2dca342b4e5c55327ae156f9236f29003b2e7f', '2027-01-02 10:36:43.956+00');
INSERT INTO public.tournament_saga VALUES ('bbba2972-3ffe-f917-ca66-dac111a2e578', NULL, 'dev.noughts.command.tournament.TournamentSaga', '\x7b22626f61726473223a5b5d2c226f766572223a66616c73652c227465726d73223a7b226e616d65223a22437570222c22666f726d6174223a227377697373222c22726f756e6473223a322c2267616d6573223a312c2270616365223a226d616e75616c222c2273697a65223a7b22726f7773223a332c22636f6c756d6e73223a332c22696e41526f77223a337d2c2272756c65223a2266726565222c226669727374223a2258222c226d6f76655365636f6e6473223a36302c22636c6f636b223a6e756c6c2c226f70656e696e67223a5b5d7d2c22746f75726e616d656e74223a2235386562623237322d623731322d343465612d396265612d356131666131366633623439227d');
INSERT INTO public.tournament_saga VALUES ('6ab5bdd5-eef8-be38-212e-4bd7144f3af8', NULL, 'dev.noughts.command.tournament.TournamentSaga', '\x7b22626f61726473223a5b7b2267616d65223a2236633536373165652d376134332d386433662d626234632d313065656262383837333630222c22726f756e64223a312c2278223a22636f6d70757465722d657870657274222c226f223a2266663635663231362d373765652d343561622d396132622d386437393332613739386366222c2273746172746564223a747275652c226c6561766572223a6e756c6c2c22726573756c74223a6e756c6c2c22666f7266656974223a66616c73657d5d2c226f766572223a66616c73652c227465726d73223a7b226e616d65223a22437570222c22666f726d6174223a22726f756e642d726f62696e222c22726f756e6473223a6e756c6c2c2267616d6573223a322c2270616365223a226175746f222c2273697a65223a7b22726f7773223a342c22636f6c756d6e73223a342c22696e41526f77223a337d2c2272756c65223a226578616374222c226669727374223a224f222c226d6f76655365636f6e6473223a6e756c6c2c22636c6f636b223a7b227365636f6e6473223a3630302c22696e6372656d656e74223a317d2c226f70656e696e67223a5b315d7d2c22746f75726e616d656e74223a2238636264623931332d306130322d343464302d626636612d333433363436613437336365227d');
INSERT INTO public.tournament_saga VALUES ('d0842736-57bc-903c-6cfe-65414bc6a1d7', NULL, 'dev.noughts.command.tournament.TournamentSaga', '\x7b22626f61726473223a5b5d2c226f766572223a66616c73652c227465726d73223a7b226e616d65223a224e657874207765656b222c22666f726d6174223a22726f756e642d726f62696e222c22726f756e6473223a6e756c6c2c2267616d6573223a312c2270616365223a226175746f222c2273697a65223a7b22726f7773223a332c22636f6c756d6e73223a332c22696e41526f77223a337d2c2272756c65223a2266726565222c226669727374223a2258222c226d6f76655365636f6e6473223a36302c22636c6f636b223a6e756c6c2c226f70656e696e67223a5b5d7d2c22746f75726e616d656e74223a2230666230356638652d386431342d346437612d616232662d393465333934343164336532227d');
INSERT INTO public.tournament_saga_association VALUES ('organiser', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'dev.noughts.command.tournament.TournamentSaga', 'd0842736-57bc-903c-6cfe-65414bc6a1d7');
INSERT INTO public.tournament_saga_association VALUES ('player', 'computer-random', 'dev.noughts.command.tournament.TournamentSaga', 'd0842736-57bc-903c-6cfe-65414bc6a1d7');
INSERT INTO public.tournament_saga_association VALUES ('tournament', '0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 'dev.noughts.command.tournament.TournamentSaga', 'd0842736-57bc-903c-6cfe-65414bc6a1d7');
INSERT INTO public.tournament_saga_association VALUES ('player', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'dev.noughts.command.tournament.TournamentSaga', 'd0842736-57bc-903c-6cfe-65414bc6a1d7');
INSERT INTO public.tournament_saga_association VALUES ('player', 'computer-medium', 'dev.noughts.command.tournament.TournamentSaga', 'bbba2972-3ffe-f917-ca66-dac111a2e578');
INSERT INTO public.tournament_saga_association VALUES ('tournament', '58ebb272-b712-44ea-9bea-5a1fa16f3b49', 'dev.noughts.command.tournament.TournamentSaga', 'bbba2972-3ffe-f917-ca66-dac111a2e578');
INSERT INTO public.tournament_saga_association VALUES ('organiser', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'dev.noughts.command.tournament.TournamentSaga', 'bbba2972-3ffe-f917-ca66-dac111a2e578');
INSERT INTO public.tournament_saga_association VALUES ('player', 'computer-easy', 'dev.noughts.command.tournament.TournamentSaga', 'bbba2972-3ffe-f917-ca66-dac111a2e578');
INSERT INTO public.tournament_saga_association VALUES ('player', 'computer-hard', 'dev.noughts.command.tournament.TournamentSaga', 'bbba2972-3ffe-f917-ca66-dac111a2e578');
INSERT INTO public.tournament_saga_association VALUES ('player', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'dev.noughts.command.tournament.TournamentSaga', 'bbba2972-3ffe-f917-ca66-dac111a2e578');
INSERT INTO public.tournament_saga_association VALUES ('tournament', '8cbdb913-0a02-44d0-bf6a-343646a473ce', 'dev.noughts.command.tournament.TournamentSaga', '6ab5bdd5-eef8-be38-212e-4bd7144f3af8');
INSERT INTO public.tournament_saga_association VALUES ('player', 'computer-expert', 'dev.noughts.command.tournament.TournamentSaga', '6ab5bdd5-eef8-be38-212e-4bd7144f3af8');
INSERT INTO public.tournament_saga_association VALUES ('organiser', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'dev.noughts.command.tournament.TournamentSaga', '6ab5bdd5-eef8-be38-212e-4bd7144f3af8');
INSERT INTO public.tournament_saga_association VALUES ('player', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'dev.noughts.command.tournament.TournamentSaga', '6ab5bdd5-eef8-be38-212e-4bd7144f3af8');
INSERT INTO public.tournament_saga_association VALUES ('gameId', '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 'dev.noughts.command.tournament.TournamentSaga', '6ab5bdd5-eef8-be38-212e-4bd7144f3af8');
INSERT INTO public.uptime VALUES ('2027-01-02 09:36:49.96816+00', '2027-01-02 10:37:12.993+00');
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 122, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'start-season', '2', NULL);
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 258, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'void-game', '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 'Agreed beforehand');
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 260, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'ban-player', '835648c6-61bc-433e-9e64-d9108569c8d0', 'A mistake');
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 262, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'lift-ban', '835648c6-61bc-433e-9e64-d9108569c8d0', NULL);
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 280, '28384fd3-b072-4e36-87a8-35e6471b9027', 'site', 'ban-player-and-void-results', '43e57c19-d84d-43d1-af67-236d7adedd86', 'Two accounts');
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 338, 'admin', 'admin', 'void-game', '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 'Played by a friend');
INSERT INTO public.view_action VALUES ('2026-12-25 12:00:00+00', 376, 'admin', 'admin', 'ban-player', 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'Rude');
INSERT INTO public.view_fair_band VALUES (25, 6, 1, 'season:1:people:rating:15x15x5');
INSERT INTO public.view_fair_band VALUES (3145728, 12, 1, 'season:1:people');
INSERT INTO public.view_fair_band VALUES (1048576, 12, 1, 'season:1:people');
INSERT INTO public.view_fair_band VALUES (23, 6, 2, 'season:1:people:rating:3x3x3');
INSERT INTO public.view_fair_band VALUES (1048576, 12, 1, 'season:2:bots');
INSERT INTO public.view_fair_band VALUES (20, 6, 1, 'season:2:bots:rating:3x3x3');
INSERT INTO public.view_fair_band VALUES (25, 6, 1, 'season:2:bots:rating:3x3x3');
INSERT INTO public.view_fair_band VALUES (20, 6, 1, 'season:2:people:rating:5x5x3-exact');
INSERT INTO public.view_fair_band VALUES (1048576, 12, 1, 'tag:overline');
INSERT INTO public.view_fair_band VALUES (26, 6, 1, 'season:2:people:rating:5x5x3-exact');
INSERT INTO public.view_fair_band VALUES (1048576, 12, 1, 'tag:week 1');
INSERT INTO public.view_fair_band VALUES (3145728, 12, 1, 'season:2:people');
INSERT INTO public.view_fair_band VALUES (25, 6, 1, 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_band VALUES (22, 6, 1, 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_band VALUES (21, 6, 1, 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (1662, 1, 'season:1:people:rating:15x15x5');
INSERT INTO public.view_fair_score VALUES (12884901888, 1, 'season:1:people');
INSERT INTO public.view_fair_score VALUES (4294967297, 1, 'season:1:people');
INSERT INTO public.view_fair_score VALUES (1508, 1, 'season:1:people:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (1500, 1, 'season:1:people:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (0, 1, 'season:2:bots');
INSERT INTO public.view_fair_score VALUES (4294967296, 1, 'season:2:bots');
INSERT INTO public.view_fair_score VALUES (1662, 1, 'season:2:bots:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (1338, 1, 'season:2:bots:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (0, 1, 'tag:overline');
INSERT INTO public.view_fair_score VALUES (4294967296, 1, 'tag:overline');
INSERT INTO public.view_fair_score VALUES (1720, 1, 'season:2:people:rating:5x5x3-exact');
INSERT INTO public.view_fair_score VALUES (1280, 1, 'season:2:people:rating:5x5x3-exact');
INSERT INTO public.view_fair_score VALUES (0, 1, 'tag:week 1');
INSERT INTO public.view_fair_score VALUES (4294967296, 1, 'tag:week 1');
INSERT INTO public.view_fair_score VALUES (12884901888, 1, 'season:2:people');
INSERT INTO public.view_fair_score VALUES (1662, 1, 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (1, 2, 'season:2:people');
INSERT INTO public.view_fair_score VALUES (1370, 1, 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_score VALUES (1438, 1, 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (1442, 1442.3785136867991, 286.92720587935213, 0.05999899836136578, 0, 1, 0, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'season:1:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'season:1:people');
INSERT INTO public.view_fair_standing VALUES (1338, 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 0, 0, 1, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'season:1:people:rating:15x15x5');
INSERT INTO public.view_fair_standing VALUES (1662, 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0, 0, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'season:1:people:rating:15x15x5');
INSERT INTO public.view_fair_standing VALUES (4294967297, 1500, 350, 0.06, 1, 1, 2, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'season:1:people');
INSERT INTO public.view_fair_standing VALUES (12884901888, 1500, 350, 0.06, 3, 0, 1, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'season:1:people');
INSERT INTO public.view_fair_standing VALUES (1500, 1499.9374108234376, 237.639629643785, 0.060002790237024047, 2, 0, 1, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'season:1:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (1508, 1507.845734271621, 219.51576089438063, 0.06000167999540067, 1, 1, 2, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'season:1:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, true, '034138e5-6306-8801-bda0-38e880561a08', 'season:2:bots');
INSERT INTO public.view_fair_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, true, 'da23b272-940b-81c5-aef2-3d67ede13c2b', 'season:2:bots');
INSERT INTO public.view_fair_standing VALUES (1662, 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0, 0, true, '034138e5-6306-8801-bda0-38e880561a08', 'season:2:bots:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (1338, 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 0, 0, 1, true, 'da23b272-940b-81c5-aef2-3d67ede13c2b', 'season:2:bots:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'tag:overline');
INSERT INTO public.view_fair_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'tag:overline');
INSERT INTO public.view_fair_standing VALUES (1280, 1279.6828015718509, 260.4887625445967, 0.05999892180617455, 0, 0, 2, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'season:2:people:rating:5x5x3-exact');
INSERT INTO public.view_fair_standing VALUES (1720, 1720.3171984281491, 260.4887625445967, 0.05999892180617455, 2, 0, 0, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'season:2:people:rating:5x5x3-exact');
INSERT INTO public.view_fair_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'tag:week 1');
INSERT INTO public.view_fair_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'tag:week 1');
INSERT INTO public.view_fair_standing VALUES (1500, 1499.6419207266322, 286.9272066723458, 0.05999927707806306, 0, 0, 0, false, '43e57c19-d84d-43d1-af67-236d7adedd86', 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (12884901888, 1500, 350, 0.06, 3, 0, 0, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'season:2:people');
INSERT INTO public.view_fair_standing VALUES (1662, 1662.4508523142274, 256.3451747338135, 0.060000161463078835, 1, 0, 0, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (1500, 1499.8848989957787, 286.9272097693199, 0.060000365571797276, 0, 0, 0, false, '835648c6-61bc-433e-9e64-d9108569c8d0', 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (0, 0, 0, 0, 0, 0, 0, false, '43e57c19-d84d-43d1-af67-236d7adedd86', 'banned');
INSERT INTO public.view_fair_standing VALUES (1, 1500, 350, 0.06, 0, 1, 0, true, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'season:2:people');
INSERT INTO public.view_fair_standing VALUES (1, 1500, 350, 0.06, 0, 1, 3, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'season:2:people');
INSERT INTO public.view_fair_standing VALUES (1438, 1438.4549409871963, 282.3375529206649, 0.059998940229957436, 0, 1, 0, true, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (1370, 1369.7261154495084, 232.09336555621434, 0.05999802004915827, 0, 1, 1, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'season:2:people:rating:3x3x3');
INSERT INTO public.view_fair_standing VALUES (0, 0, 0, 0, 0, 0, 0, false, 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'banned');
INSERT INTO public.view_game VALUES ('9bd3b128-de71-4e4c-92a8-67130f1482b0', 62, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 8, NULL, NULL, 'won', 'link', '3x3x3', 'X', '034138e5-6306-8801-bda0-38e880561a08', '034138e5-6306-8801-bda0-38e880561a08', 'da23b272-940b-81c5-aef2-3d67ede13c2b', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 1, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 9, NULL, NULL, 'won', 'computer', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-classic', NULL, '1 5 8 3 7 4 9', 'X', 'line');
INSERT INTO public.view_game VALUES ('8275c37e-55be-4530-801d-3df4a7edfd0d', 70, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 9, NULL, NULL, 'won', 'link', '5x5x3-exact', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '1 6 2 7 13 8;306000;306000', 'O', 'line');
INSERT INTO public.view_game VALUES ('0250ed66-637b-4ba1-b344-6930576bdd1c', 10, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 8, NULL, NULL, 'won', 'link', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('e6d0d190-9709-3c62-a154-9f2e562d5097', 18, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 2, NULL, '0250ed66-637b-4ba1-b344-6930576bdd1c', 'aborted', 'player', '3x3x3', 'O', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '', NULL, 'declined');
INSERT INTO public.view_game VALUES ('0e0ffd1e-c5d3-3de0-9991-179a95b68637', 20, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 1, NULL, '0250ed66-637b-4ba1-b344-6930576bdd1c', 'waiting', 'player', '3x3x3', 'O', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '', NULL, NULL);
INSERT INTO public.view_game VALUES ('52b9afce-3796-4b6e-b472-8706b5d76e82', 21, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 7, NULL, NULL, 'won', 'guest', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '5636daab-91cd-4f61-bc75-a4a85e437e75', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('17992b18-66b2-4e67-b1e5-20c9cccf628e', 28, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 12, NULL, NULL, 'drawn', 'link', '3x3x3', 'X', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'c38125c8-e864-4b6c-819d-0366b879aa6a', NULL, '1 2 3 5 4 6 8 7 9', NULL, 'full-board');
INSERT INTO public.view_game VALUES ('9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 79, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 11, 60, NULL, 'won', 'player', '5x5x3-exact', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', '1 21 2 22 4 15 3 23', 'O', 'line');
INSERT INTO public.view_game VALUES ('db78643b-f104-4085-a045-b8751cb8b734', 40, '2026-12-25 11:59:30+00', '2026-12-25 11:59:30+00', 5, 600, NULL, 'won', 'link', '15x15x5', 'X', 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, '113 114', 'O', 'resignation');
INSERT INTO public.view_game VALUES ('82c547d1-3e3e-4577-b674-97182a3fb983', 55, '2026-12-25 11:59:30+00', '2026-12-25 12:00:00+00', 3, 30, NULL, 'aborted', 'link', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '', NULL, 'expired');
INSERT INTO public.view_game VALUES ('624d070f-b937-4fc9-af79-860b26bb4cb6', 54, '2026-12-25 11:59:30+00', '2026-12-25 12:00:00+00', 2, 30, NULL, 'won', 'computer', '3x3x3', 'X', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'computer-medium', NULL, '', 'O', 'timeout');
INSERT INTO public.view_game VALUES ('114b56a8-9fbf-451c-85ab-f7e6fe868083', 49, '2026-12-25 11:59:30+00', '2026-12-25 12:00:00+00', 6, NULL, NULL, 'won', 'link', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '1 2 3;30000;0', 'X', 'timeout');
INSERT INTO public.view_game VALUES ('c65b042c-b659-479f-b6a8-15e04c4db7a1', 45, '2026-12-25 11:59:30+00', '2026-12-25 12:00:00+00', 5, 30, NULL, 'won', 'link', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '1 2', 'O', 'timeout');
INSERT INTO public.view_game VALUES ('42aa1756-5120-4592-ba75-a41e1c531e40', 90, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 9, NULL, NULL, 'won', 'link', '3x3x3', 'O', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '5 1 9 2 4 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('0267580c-41c6-44a6-95a7-4547dca45f2f', 99, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 5, NULL, NULL, 'aborted', 'link', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '5 1', NULL, 'cancelled');
INSERT INTO public.view_game VALUES ('c0f0aac7-a17e-41d1-9d91-fb9070b16861', 104, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 4, NULL, NULL, 'won', 'computer', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-easy', NULL, '5 7', 'O', 'resignation');
INSERT INTO public.view_game VALUES ('a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 108, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 8, 60, NULL, 'won', 'player', '3x3x3', 'X', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('65510b01-1047-4ec9-b639-6920307cf574', 116, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 5, 60, NULL, 'aborted', 'player', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', '1 2', NULL, 'cancelled');
INSERT INTO public.view_game VALUES ('8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 121, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 8, NULL, NULL, 'won', 'link', '3x3x3', 'X', '835648c6-61bc-433e-9e64-d9108569c8d0', '835648c6-61bc-433e-9e64-d9108569c8d0', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('68c3df14-096e-86d2-9b2b-11a9d047e49b', 149, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 12, 60, NULL, 'drawn', 'player', '3x3x3', 'X', 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '1 2 3 5 4 6 8 7 9', NULL, 'full-board');
INSERT INTO public.view_game VALUES ('77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 164, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, 60, NULL, 'won', 'player', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', '', 'X', 'resignation');
INSERT INTO public.view_game VALUES ('e6771bba-8420-8d44-84e7-bc1a0e131e09', 182, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, 60, NULL, 'aborted', 'player', '3x3x3', 'X', '0642159f-63ec-4d04-ab0b-e8d408c83a11', '0642159f-63ec-4d04-ab0b-e8d408c83a11', 'af083acf-7e43-4fd3-987e-7e972be31970', 'af083acf-7e43-4fd3-987e-7e972be31970', '', NULL, 'cancelled');
INSERT INTO public.view_game VALUES ('72406336-3217-8b8f-9a9d-e3299eb63f9a', 180, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, 60, NULL, 'won', 'player', '3x3x3', 'X', '7cb01b37-9b0b-4686-be11-570ca38903c0', '7cb01b37-9b0b-4686-be11-570ca38903c0', 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'bc9497f4-556c-47dc-9bcc-de23321598f9', '', 'X', 'forfeit');
INSERT INTO public.view_game VALUES ('1217a958-a7ee-866c-85f3-ee121fe88258', 212, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, 60, NULL, 'aborted', 'player', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', '', NULL, 'cancelled');
INSERT INTO public.view_game VALUES ('23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 132, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 8, NULL, NULL, 'won', 'link', '3x3x3', 'X', '43e57c19-d84d-43d1-af67-236d7adedd86', '43e57c19-d84d-43d1-af67-236d7adedd86', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('4f13e911-aad4-874a-8f32-97223d710dde', 230, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 2, 60, NULL, 'won', 'computer', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-hard', NULL, '', 'O', 'resignation');
INSERT INTO public.view_game VALUES ('78704cdc-8f47-875b-b306-d51cd742df59', 231, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 11, 60, NULL, 'drawn', 'computer', '3x3x3', 'X', 'computer-medium', 'computer-medium', 'computer-easy', NULL, '9 5 2 4 6 3 7 8 1', NULL, 'full-board');
INSERT INTO public.view_game VALUES ('6c5671ee-7a43-8d3f-bb4c-10eebb887360', 251, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, NULL, NULL, 'playing', 'computer', '4x4x3-exact', 'O', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-expert', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, '1 6;601000;600000', NULL, NULL);
INSERT INTO public.view_game VALUES ('36bbeff5-532d-3362-8635-039c4370705e', 254, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 1, 60, NULL, 'waiting', 'anyone', '3x3x3', 'X', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'da3210e6-e1f4-419c-b401-0dba194878f9', NULL, NULL, '', NULL, NULL);
INSERT INTO public.view_game VALUES ('21e76a21-4f02-4d39-896f-64bf73fb9db7', 255, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, NULL, NULL, 'playing', 'computer', '3x3x3', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-classic', NULL, '1 5', NULL, NULL);
INSERT INTO public.view_game VALUES ('05995c59-5946-4b9d-9664-83a8b6891fb3', 258, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 5, NULL, NULL, 'playing', 'computer', '9x9x5-exact', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-hard', NULL, '41 42 32 50', NULL, NULL);
INSERT INTO public.view_game VALUES ('c35d5e02-5d28-3711-a2d6-efaf4a998aea', 216, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 1, 60, NULL, 'waiting', 'anyone', '4x4x4', 'X', '34e7d6bb-0989-4d8e-89f6-6dccbe34ca05', '34e7d6bb-0989-4d8e-89f6-6dccbe34ca05', NULL, NULL, '', NULL, NULL);
INSERT INTO public.view_game VALUES ('a7b817e0-487a-344b-ac36-fecdb79fd7a7', 217, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 1, 60, NULL, 'waiting', 'anyone', '4x4x4', 'X', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', NULL, NULL, '', NULL, NULL);
INSERT INTO public.view_player_game VALUES (1, 9, '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 'computer-classic', 'won');
INSERT INTO public.view_player_game VALUES (1, 9, '51d8fb3b-c281-41e1-a06e-41fe3a8021b7', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (108, 115, 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (10, 17, '0250ed66-637b-4ba1-b344-6930576bdd1c', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (10, 17, '0250ed66-637b-4ba1-b344-6930576bdd1c', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (18, 19, 'e6d0d190-9709-3c62-a154-9f2e562d5097', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'aborted');
INSERT INTO public.view_player_game VALUES (18, 19, 'e6d0d190-9709-3c62-a154-9f2e562d5097', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'aborted');
INSERT INTO public.view_player_game VALUES (20, NULL, '0e0ffd1e-c5d3-3de0-9991-179a95b68637', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'waiting');
INSERT INTO public.view_player_game VALUES (20, NULL, '0e0ffd1e-c5d3-3de0-9991-179a95b68637', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'waiting');
INSERT INTO public.view_player_game VALUES (21, 27, '52b9afce-3796-4b6e-b472-8706b5d76e82', '5636daab-91cd-4f61-bc75-a4a85e437e75', 'won');
INSERT INTO public.view_player_game VALUES (21, 27, '52b9afce-3796-4b6e-b472-8706b5d76e82', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (28, 39, '17992b18-66b2-4e67-b1e5-20c9cccf628e', 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'drawn');
INSERT INTO public.view_player_game VALUES (28, 39, '17992b18-66b2-4e67-b1e5-20c9cccf628e', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'drawn');
INSERT INTO public.view_player_game VALUES (40, 44, 'db78643b-f104-4085-a045-b8751cb8b734', 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'won');
INSERT INTO public.view_player_game VALUES (40, 44, 'db78643b-f104-4085-a045-b8751cb8b734', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (108, 115, 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (54, 58, '624d070f-b937-4fc9-af79-860b26bb4cb6', 'computer-medium', 'won');
INSERT INTO public.view_player_game VALUES (54, 58, '624d070f-b937-4fc9-af79-860b26bb4cb6', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (55, 57, '82c547d1-3e3e-4577-b674-97182a3fb983', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'aborted');
INSERT INTO public.view_player_game VALUES (55, 57, '82c547d1-3e3e-4577-b674-97182a3fb983', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'aborted');
INSERT INTO public.view_player_game VALUES (45, 60, 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (49, 59, '114b56a8-9fbf-451c-85ab-f7e6fe868083', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (45, 60, 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (49, 59, '114b56a8-9fbf-451c-85ab-f7e6fe868083', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (62, 69, '9bd3b128-de71-4e4c-92a8-67130f1482b0', '034138e5-6306-8801-bda0-38e880561a08', 'won');
INSERT INTO public.view_player_game VALUES (62, 69, '9bd3b128-de71-4e4c-92a8-67130f1482b0', 'da23b272-940b-81c5-aef2-3d67ede13c2b', 'won');
INSERT INTO public.view_player_game VALUES (116, 120, '65510b01-1047-4ec9-b639-6920307cf574', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'aborted');
INSERT INTO public.view_player_game VALUES (70, 78, '8275c37e-55be-4530-801d-3df4a7edfd0d', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (70, 78, '8275c37e-55be-4530-801d-3df4a7edfd0d', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (79, 89, '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (79, 89, '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (90, 98, '42aa1756-5120-4592-ba75-a41e1c531e40', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (90, 98, '42aa1756-5120-4592-ba75-a41e1c531e40', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (99, 103, '0267580c-41c6-44a6-95a7-4547dca45f2f', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'aborted');
INSERT INTO public.view_player_game VALUES (99, 103, '0267580c-41c6-44a6-95a7-4547dca45f2f', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'aborted');
INSERT INTO public.view_player_game VALUES (104, 107, 'c0f0aac7-a17e-41d1-9d91-fb9070b16861', 'computer-easy', 'won');
INSERT INTO public.view_player_game VALUES (104, 107, 'c0f0aac7-a17e-41d1-9d91-fb9070b16861', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (116, 120, '65510b01-1047-4ec9-b639-6920307cf574', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'aborted');
INSERT INTO public.view_player_game VALUES (121, 128, '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', '835648c6-61bc-433e-9e64-d9108569c8d0', 'won');
INSERT INTO public.view_player_game VALUES (121, 128, '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (132, 139, '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', '43e57c19-d84d-43d1-af67-236d7adedd86', 'won');
INSERT INTO public.view_player_game VALUES (132, 139, '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (149, 160, '68c3df14-096e-86d2-9b2b-11a9d047e49b', 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'drawn');
INSERT INTO public.view_player_game VALUES (149, 160, '68c3df14-096e-86d2-9b2b-11a9d047e49b', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'drawn');
INSERT INTO public.view_player_game VALUES (164, 166, '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'won');
INSERT INTO public.view_player_game VALUES (164, 166, '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (182, 184, 'e6771bba-8420-8d44-84e7-bc1a0e131e09', '0642159f-63ec-4d04-ab0b-e8d408c83a11', 'aborted');
INSERT INTO public.view_player_game VALUES (182, 184, 'e6771bba-8420-8d44-84e7-bc1a0e131e09', 'af083acf-7e43-4fd3-987e-7e972be31970', 'aborted');
INSERT INTO public.view_player_game VALUES (180, 190, '72406336-3217-8b8f-9a9d-e3299eb63f9a', '7cb01b37-9b0b-4686-be11-570ca38903c0', 'won');
INSERT INTO public.view_player_game VALUES (180, 190, '72406336-3217-8b8f-9a9d-e3299eb63f9a', 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'won');
INSERT INTO public.view_player_game VALUES (212, 215, '1217a958-a7ee-866c-85f3-ee121fe88258', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'aborted');
INSERT INTO public.view_player_game VALUES (212, 215, '1217a958-a7ee-866c-85f3-ee121fe88258', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'aborted');
INSERT INTO public.view_player_game VALUES (216, NULL, 'c35d5e02-5d28-3711-a2d6-efaf4a998aea', '34e7d6bb-0989-4d8e-89f6-6dccbe34ca05', 'waiting');
INSERT INTO public.view_player_game VALUES (217, NULL, 'a7b817e0-487a-344b-ac36-fecdb79fd7a7', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'waiting');
INSERT INTO public.view_player_game VALUES (230, 236, '4f13e911-aad4-874a-8f32-97223d710dde', 'computer-hard', 'won');
INSERT INTO public.view_player_game VALUES (230, 236, '4f13e911-aad4-874a-8f32-97223d710dde', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'won');
INSERT INTO public.view_player_game VALUES (231, 242, '78704cdc-8f47-875b-b306-d51cd742df59', 'computer-easy', 'drawn');
INSERT INTO public.view_player_game VALUES (231, 242, '78704cdc-8f47-875b-b306-d51cd742df59', 'computer-medium', 'drawn');
INSERT INTO public.view_player_game VALUES (251, NULL, '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 'computer-expert', 'playing');
INSERT INTO public.view_player_game VALUES (251, NULL, '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'playing');
INSERT INTO public.view_player_game VALUES (255, NULL, '21e76a21-4f02-4d39-896f-64bf73fb9db7', 'computer-classic', 'playing');
INSERT INTO public.view_player_game VALUES (254, NULL, '36bbeff5-532d-3362-8635-039c4370705e', 'da3210e6-e1f4-419c-b401-0dba194878f9', 'waiting');
INSERT INTO public.view_player_game VALUES (255, NULL, '21e76a21-4f02-4d39-896f-64bf73fb9db7', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'playing');
INSERT INTO public.view_player_game VALUES (258, NULL, '05995c59-5946-4b9d-9664-83a8b6891fb3', 'computer-hard', 'playing');
INSERT INTO public.view_player_game VALUES (258, NULL, '05995c59-5946-4b9d-9664-83a8b6891fb3', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'playing');
INSERT INTO public.view_rating_step VALUES (17, '2026-12-25 11:59:30+00', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, '0250ed66-637b-4ba1-b344-6930576bdd1c', 162, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_rating_step VALUES (17, '2026-12-25 11:59:30+00', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, '0250ed66-637b-4ba1-b344-6930576bdd1c', -162, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (39, '2026-12-25 11:59:30+00', 1376.003515424265, 256.3451684359266, 0.05999869083062934, '17992b18-66b2-4e67-b1e5-20c9cccf628e', 38, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (39, '2026-12-25 11:59:30+00', 1442.3785136867991, 286.92720587935213, 0.05999899836136578, '17992b18-66b2-4e67-b1e5-20c9cccf628e', -58, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', '3x3x3');
INSERT INTO public.view_rating_step VALUES (44, '2026-12-25 11:59:30+00', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 'db78643b-f104-4085-a045-b8751cb8b734', -162, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', '15x15x5');
INSERT INTO public.view_rating_step VALUES (44, '2026-12-25 11:59:30+00', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 'db78643b-f104-4085-a045-b8751cb8b734', 162, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '15x15x5');
INSERT INTO public.view_rating_step VALUES (59, '2026-12-25 12:00:00+00', 1726.1039494043794, 256.1049781732884, 0.05999883259003366, '114b56a8-9fbf-451c-85ab-f7e6fe868083', 64, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_rating_step VALUES (59, '2026-12-25 12:00:00+00', 1323.1238180473965, 233.37902232291285, 0.05999788602246008, '114b56a8-9fbf-451c-85ab-f7e6fe868083', -53, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (60, '2026-12-25 12:00:00+00', 1499.9374108234376, 237.639629643785, 0.060002790237024047, 'c65b042c-b659-479f-b6a8-15e04c4db7a1', -226, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_rating_step VALUES (60, '2026-12-25 12:00:00+00', 1507.845734271621, 219.51576089438063, 0.06000167999540067, 'c65b042c-b659-479f-b6a8-15e04c4db7a1', 185, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (69, '2026-12-25 12:00:00+00', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, '9bd3b128-de71-4e4c-92a8-67130f1482b0', 162, false, '034138e5-6306-8801-bda0-38e880561a08', '3x3x3');
INSERT INTO public.view_rating_step VALUES (69, '2026-12-25 12:00:00+00', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, '9bd3b128-de71-4e4c-92a8-67130f1482b0', -162, false, 'da23b272-940b-81c5-aef2-3d67ede13c2b', '3x3x3');
INSERT INTO public.view_rating_step VALUES (78, '2026-12-25 12:00:00+00', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, '8275c37e-55be-4530-801d-3df4a7edfd0d', -162, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '5x5x3-exact');
INSERT INTO public.view_rating_step VALUES (78, '2026-12-25 12:00:00+00', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, '8275c37e-55be-4530-801d-3df4a7edfd0d', 162, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '5x5x3-exact');
INSERT INTO public.view_rating_step VALUES (89, '2026-12-25 12:00:00+00', 1279.6828015718509, 260.4887625445967, 0.05999892180617455, '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', -58, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '5x5x3-exact');
INSERT INTO public.view_rating_step VALUES (89, '2026-12-25 12:00:00+00', 1720.3171984281491, 260.4887625445967, 0.05999892180617455, '9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 58, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '5x5x3-exact');
INSERT INTO public.view_rating_step VALUES (115, '2026-12-25 12:00:00+00', 1594.673919435484, 196.17445933778257, 0.06000128308510643, 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 87, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (115, '2026-12-25 12:00:00+00', 1400.2549641290345, 207.39480140813177, 0.06000232798082302, 'a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', -100, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_rating_step VALUES (128, '2026-12-25 12:00:00+00', 1717.0194493458057, 269.0187059285027, 0.05999991490045536, '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 217, false, '835648c6-61bc-433e-9e64-d9108569c8d0', '3x3x3');
INSERT INTO public.view_rating_step VALUES (128, '2026-12-25 12:00:00+00', 1517.6214258700936, 184.11721444488614, 0.06000162315536746, '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', -77, false, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (129, '2026-12-25 12:00:00+00', 1500.0194493458057, 269.0187059285027, 0.05999991490045536, '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', -217, true, '835648c6-61bc-433e-9e64-d9108569c8d0', '3x3x3');
INSERT INTO public.view_rating_step VALUES (129, '2026-12-25 12:00:00+00', 1594.6214258700936, 184.11721444488614, 0.06000162315536746, '8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 77, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', '3x3x3');
INSERT INTO public.view_rating_step VALUES (139, '2026-12-25 12:00:00+00', 1635.0205975036595, 271.0032714254331, 0.05999916165638848, '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 135, false, '43e57c19-d84d-43d1-af67-236d7adedd86', '3x3x3');
INSERT INTO public.view_rating_step VALUES (139, '2026-12-25 12:00:00+00', 1341.9587405119335, 193.29183588319353, 0.06000181062323828, '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', -58, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_rating_step VALUES (141, '2026-12-25 12:00:00+00', 1500.0205975036595, 271.0032714254331, 0.05999916165638848, '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', -135, true, '43e57c19-d84d-43d1-af67-236d7adedd86', '3x3x3');
INSERT INTO public.view_rating_step VALUES (141, '2026-12-25 12:00:00+00', 1399.9587405119335, 193.29183588319353, 0.06000181062323828, '23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 58, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_rating_step VALUES (160, '2026-12-25 12:00:00+00', 1457.3032937759588, 268.93175384097765, 0.059998686724085204, '68c3df14-096e-86d2-9b2b-11a9d047e49b', -43, false, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', '3x3x3');
INSERT INTO public.view_rating_step VALUES (160, '2026-12-25 12:00:00+00', 1412.0688947875467, 181.7824140634381, 0.06000056898091211, '68c3df14-096e-86d2-9b2b-11a9d047e49b', 12, false, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', '3x3x3');
INSERT INTO public.view_score VALUES (0, 1, 'host:ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_score VALUES (4294967296, 1, 'host:ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_score VALUES (1662, 1, 'rating:15x15x5');
INSERT INTO public.view_score VALUES (1280, 1, 'rating:5x5x3-exact');
INSERT INTO public.view_score VALUES (1720, 1, 'rating:5x5x3-exact');
INSERT INTO public.view_score VALUES (1595, 1, 'rating:3x3x3');
INSERT INTO public.view_score VALUES (1412, 1, 'rating:3x3x3');
INSERT INTO public.view_score VALUES (1457, 1, 'rating:3x3x3');
INSERT INTO public.view_score VALUES (1, 1, 'week:2026-W52');
INSERT INTO public.view_score VALUES (1, 1, 'all');
INSERT INTO public.view_score VALUES (17179869185, 2, 'week:2026-W52');
INSERT INTO public.view_score VALUES (17179869185, 2, 'all');
INSERT INTO public.view_season VALUES (2, '2026-12-25 12:00:00+00', 'Winter');
INSERT INTO public.view_season_game VALUES ('0250ed66-637b-4ba1-b344-6930576bdd1c', 20812, 1, 162, -162, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('17992b18-66b2-4e67-b1e5-20c9cccf628e', 20812, 1, 38, -58, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'da3210e6-e1f4-419c-b401-0dba194878f9');
INSERT INTO public.view_season_game VALUES ('db78643b-f104-4085-a045-b8751cb8b734', 20812, 1, -162, 162, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('c65b042c-b659-479f-b6a8-15e04c4db7a1', 20812, 1, -226, 185, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('114b56a8-9fbf-451c-85ab-f7e6fe868083', 20812, 1, 64, -53, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('9bd3b128-de71-4e4c-92a8-67130f1482b0', 20812, 2, 162, -162, '034138e5-6306-8801-bda0-38e880561a08', 'da23b272-940b-81c5-aef2-3d67ede13c2b');
INSERT INTO public.view_season_game VALUES ('8275c37e-55be-4530-801d-3df4a7edfd0d', 20812, 2, -162, 162, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('9cd16248-70a5-4b0b-bdfd-2a2943b7f1bc', 20812, 2, -58, 58, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('a45d3a14-b3a5-4129-ad2a-d4e05bac5dee', 20812, 2, 162, -162, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('8a7878a5-c4fe-490e-9bec-3c4fa5cbb56b', 20812, 2, 232, -165, '835648c6-61bc-433e-9e64-d9108569c8d0', 'da3210e6-e1f4-419c-b401-0dba194878f9');
INSERT INTO public.view_season_game VALUES ('23cf7f01-37a9-474c-8172-f3c7f36dc6a1', 20812, 2, 117, -89, '43e57c19-d84d-43d1-af67-236d7adedd86', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_season_game VALUES ('68c3df14-096e-86d2-9b2b-11a9d047e49b', 20812, 2, -62, 32, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'computer-classic', 'all');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'computer-classic', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, true, '5636daab-91cd-4f61-bc75-a4a85e437e75', 'host:ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'host:ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_standing VALUES (1442, 1442.3785136867991, 286.92720587935213, 0.05999899836136578, 0, 1, 0, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (1338, 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 0, 0, 1, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'rating:15x15x5');
INSERT INTO public.view_standing VALUES (1662, 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0, 0, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'rating:15x15x5');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'all');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, false, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (1338, 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 0, 0, 1, false, 'da23b272-940b-81c5-aef2-3d67ede13c2b', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (1662, 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0, 0, false, '034138e5-6306-8801-bda0-38e880561a08', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, false, '034138e5-6306-8801-bda0-38e880561a08', 'all');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, false, '034138e5-6306-8801-bda0-38e880561a08', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'da23b272-940b-81c5-aef2-3d67ede13c2b', 'all');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'da23b272-940b-81c5-aef2-3d67ede13c2b', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (1720, 1720.3171984281491, 260.4887625445967, 0.05999892180617455, 2, 0, 0, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'rating:5x5x3-exact');
INSERT INTO public.view_standing VALUES (1280, 1279.6828015718509, 260.4887625445967, 0.05999892180617455, 0, 0, 2, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'rating:5x5x3-exact');
INSERT INTO public.view_standing VALUES (1595, 1594.6214258700936, 184.11721444488614, 0.06000162315536746, 2, 1, 2, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (1500, 1500.0194493458057, 269.0187059285027, 0.05999991490045536, 0, 0, 0, false, '835648c6-61bc-433e-9e64-d9108569c8d0', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (17179869185, 1500, 350, 0.06, 4, 1, 3, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'all');
INSERT INTO public.view_standing VALUES (17179869185, 1500, 350, 0.06, 4, 1, 3, true, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (0, 0, 0, 0, 0, 0, 0, false, '43e57c19-d84d-43d1-af67-236d7adedd86', 'banned');
INSERT INTO public.view_standing VALUES (1500, 1500.0205975036595, 271.0032714254331, 0.05999916165638848, 0, 0, 0, false, '43e57c19-d84d-43d1-af67-236d7adedd86', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (0, 0, 0, 0, 0, 0, 0, false, 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'banned');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, false, '7cb01b37-9b0b-4686-be11-570ca38903c0', 'all');
INSERT INTO public.view_standing VALUES (1412, 1412.0688947875467, 181.7824140634381, 0.06000056898091211, 2, 1, 2, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (1457, 1457.3032937759588, 268.93175384097765, 0.059998686724085204, 0, 1, 0, true, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 0, true, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'all');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 0, true, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, false, '7cb01b37-9b0b-4686-be11-570ca38903c0', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'all');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, false, 'computer-hard', 'all');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, false, 'computer-hard', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (17179869185, 1500, 350, 0.06, 4, 1, 6, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'all');
INSERT INTO public.view_standing VALUES (17179869185, 1500, 350, 0.06, 4, 1, 6, true, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (4294967297, 1500, 350, 0.06, 1, 1, 0, false, 'computer-easy', 'all');
INSERT INTO public.view_standing VALUES (4294967297, 1500, 350, 0.06, 1, 1, 0, false, 'computer-easy', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (4294967297, 1500, 350, 0.06, 1, 1, 0, false, 'computer-medium', 'all');
INSERT INTO public.view_standing VALUES (4294967297, 1500, 350, 0.06, 1, 1, 0, false, 'computer-medium', 'week:2026-W52');
INSERT INTO public.view_tournament VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 221, 'playing', '2026-12-25 12:00:00+00', '{computer-easy,computer-medium,computer-hard,ff65f216-77ee-45ab-9a2b-8d7932a798cf}', '{}', '{}', '{}', '{computer-hard,ff65f216-77ee-45ab-9a2b-8d7932a798cf,computer-easy,computer-medium}', '{NULL}');
INSERT INTO public.view_tournament VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 142, 'finished', '2026-12-25 12:00:00+00', '{ff65f216-77ee-45ab-9a2b-8d7932a798cf,da3210e6-e1f4-419c-b401-0dba194878f9,b1febcdf-7852-4a0f-9908-bdab1963fafc}', '{}', '{}', '{}', '{ff65f216-77ee-45ab-9a2b-8d7932a798cf,b1febcdf-7852-4a0f-9908-bdab1963fafc,da3210e6-e1f4-419c-b401-0dba194878f9}', '{da3210e6-e1f4-419c-b401-0dba194878f9,b1febcdf-7852-4a0f-9908-bdab1963fafc}');
INSERT INTO public.view_tournament VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 245, 'playing', '2026-12-25 12:00:00+00', '{computer-expert,ff65f216-77ee-45ab-9a2b-8d7932a798cf}', '{}', '{}', '{}', '{ff65f216-77ee-45ab-9a2b-8d7932a798cf,computer-expert}', '{NULL}');
INSERT INTO public.view_tournament VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 170, 'finished', '2026-12-25 12:00:00+00', '{3db20ec9-ddd2-4d84-bef8-edcb08084985,0642159f-63ec-4d04-ab0b-e8d408c83a11,bc9497f4-556c-47dc-9bcc-de23321598f9,7cb01b37-9b0b-4686-be11-570ca38903c0,af083acf-7e43-4fd3-987e-7e972be31970}', '{0642159f-63ec-4d04-ab0b-e8d408c83a11,3db20ec9-ddd2-4d84-bef8-edcb08084985,7cb01b37-9b0b-4686-be11-570ca38903c0,bc9497f4-556c-47dc-9bcc-de23321598f9}', '{removed,withdrew,deleted,banned}', '{}', '{3db20ec9-ddd2-4d84-bef8-edcb08084985,7cb01b37-9b0b-4686-be11-570ca38903c0,af083acf-7e43-4fd3-987e-7e972be31970,0642159f-63ec-4d04-ab0b-e8d408c83a11,bc9497f4-556c-47dc-9bcc-de23321598f9}', '{3db20ec9-ddd2-4d84-bef8-edcb08084985,7cb01b37-9b0b-4686-be11-570ca38903c0,af083acf-7e43-4fd3-987e-7e972be31970,0642159f-63ec-4d04-ab0b-e8d408c83a11,bc9497f4-556c-47dc-9bcc-de23321598f9}');
INSERT INTO public.view_tournament VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 206, 'cancelled', '2026-12-25 12:00:00+00', '{ff65f216-77ee-45ab-9a2b-8d7932a798cf,da3210e6-e1f4-419c-b401-0dba194878f9}', '{}', '{}', '{}', '{ff65f216-77ee-45ab-9a2b-8d7932a798cf,da3210e6-e1f4-419c-b401-0dba194878f9}', '{NULL}');
INSERT INTO public.view_tournament VALUES ('0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 218, 'open', NULL, '{computer-random,ff65f216-77ee-45ab-9a2b-8d7932a798cf}', '{}', '{}', '{}', '{}', '{}');
INSERT INTO public.view_tournament_game VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 1, '68c3df14-096e-86d2-9b2b-11a9d047e49b', 1, 1, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 148, 161, 'tie', false);
INSERT INTO public.view_tournament_game VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 2, '77fbe5b9-661b-84df-b69f-a67e4f9ff70d', 1, 1, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', 163, 167, 'X', false);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 1, 'e6771bba-8420-8d44-84e7-bc1a0e131e09', 2, 1, '0642159f-63ec-4d04-ab0b-e8d408c83a11', 'af083acf-7e43-4fd3-987e-7e972be31970', 179, 185, 'aborted', false);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 1, '72406336-3217-8b8f-9a9d-e3299eb63f9a', 1, 1, '7cb01b37-9b0b-4686-be11-570ca38903c0', 'bc9497f4-556c-47dc-9bcc-de23321598f9', 178, 191, 'X', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 2, '5b474c74-11e6-883b-9cf5-e8c27175cd24', 1, 1, 'af083acf-7e43-4fd3-987e-7e972be31970', '3db20ec9-ddd2-4d84-bef8-edcb08084985', NULL, 194, 'X', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 2, '33ee200f-7469-803e-ba8e-80178237f520', 2, 1, 'bc9497f4-556c-47dc-9bcc-de23321598f9', '0642159f-63ec-4d04-ab0b-e8d408c83a11', NULL, 195, 'both-lost', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 3, '564d9056-379e-8be6-82e5-d801a75a6ae7', 1, 1, '0642159f-63ec-4d04-ab0b-e8d408c83a11', '7cb01b37-9b0b-4686-be11-570ca38903c0', NULL, 197, 'both-lost', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 3, '3cb06886-237d-8d5d-a80a-e24c557152fd', 2, 1, '3db20ec9-ddd2-4d84-bef8-edcb08084985', 'bc9497f4-556c-47dc-9bcc-de23321598f9', NULL, 198, 'both-lost', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 4, 'a81053a7-cf6a-88b4-9e18-69e02b62b975', 1, 1, 'bc9497f4-556c-47dc-9bcc-de23321598f9', 'af083acf-7e43-4fd3-987e-7e972be31970', NULL, 200, 'O', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 4, '0145c4e4-4e39-829d-8295-b0124d113bad', 2, 1, '7cb01b37-9b0b-4686-be11-570ca38903c0', '3db20ec9-ddd2-4d84-bef8-edcb08084985', NULL, 201, 'both-lost', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 5, '3ee34f04-a591-8827-8cf5-3abb0e4aa503', 1, 1, '3db20ec9-ddd2-4d84-bef8-edcb08084985', '0642159f-63ec-4d04-ab0b-e8d408c83a11', NULL, 203, 'both-lost', true);
INSERT INTO public.view_tournament_game VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 5, '0234a869-eef8-8034-b4b0-668e75f67cd0', 2, 1, 'af083acf-7e43-4fd3-987e-7e972be31970', '7cb01b37-9b0b-4686-be11-570ca38903c0', NULL, 204, 'X', true);
INSERT INTO public.view_tournament_game VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 1, '1217a958-a7ee-866c-85f3-ee121fe88258', 1, 1, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'da3210e6-e1f4-419c-b401-0dba194878f9', 211, NULL, NULL, false);
INSERT INTO public.view_tournament_game VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 1, '4f13e911-aad4-874a-8f32-97223d710dde', 1, 1, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-hard', 228, 243, 'O', false);
INSERT INTO public.view_tournament_game VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 1, '78704cdc-8f47-875b-b306-d51cd742df59', 2, 1, 'computer-medium', 'computer-easy', 229, 244, 'tie', false);
INSERT INTO public.view_tournament_game VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 1, '36996b40-d53c-8929-ade2-6fb46de4dfe1', 1, 2, 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 'computer-expert', NULL, NULL, NULL, false);
INSERT INTO public.view_tournament_game VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 1, '6c5671ee-7a43-8d3f-bb4c-10eebb887360', 1, 1, 'computer-expert', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf', 250, NULL, NULL, false);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 1, 142, '2026-12-25 12:00:00+00', 'open', 0, 2, 0, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 2, 143, '2026-12-25 12:00:00+00', 'open', 0, 2, 1, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 3, 144, '2026-12-25 12:00:00+00', 'open', 0, 2, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 4, 145, '2026-12-25 12:00:00+00', 'open', 0, 2, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 5, 146, '2026-12-25 12:00:00+00', 'playing', 0, 2, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 6, 147, '2026-12-25 12:00:00+00', 'playing', 1, 2, 3, 1);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 7, 148, '2026-12-25 12:00:00+00', 'playing', 1, 2, 3, 1);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 8, 161, '2026-12-25 12:00:00+00', 'playing', 1, 2, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 9, 162, '2026-12-25 12:00:00+00', 'playing', 2, 2, 3, 1);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 10, 163, '2026-12-25 12:00:00+00', 'playing', 2, 2, 3, 1);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 11, 167, '2026-12-25 12:00:00+00', 'playing', 2, 2, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', 12, 168, '2026-12-25 12:00:00+00', 'finished', 2, 2, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 1, 170, '2026-12-25 12:00:00+00', 'open', 0, NULL, 0, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 2, 171, '2026-12-25 12:00:00+00', 'open', 0, NULL, 1, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 3, 172, '2026-12-25 12:00:00+00', 'open', 0, NULL, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 4, 173, '2026-12-25 12:00:00+00', 'open', 0, NULL, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 5, 174, '2026-12-25 12:00:00+00', 'open', 0, NULL, 4, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 6, 175, '2026-12-25 12:00:00+00', 'open', 0, NULL, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 7, 176, '2026-12-25 12:00:00+00', 'playing', 0, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 8, 177, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 9, 178, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 10, 179, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 11, 185, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 12, 186, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 13, 187, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 14, 189, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 15, 191, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 16, 192, '2026-12-25 12:00:00+00', 'playing', 1, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 17, 193, '2026-12-25 12:00:00+00', 'playing', 2, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 18, 194, '2026-12-25 12:00:00+00', 'playing', 2, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 19, 195, '2026-12-25 12:00:00+00', 'playing', 2, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 20, 196, '2026-12-25 12:00:00+00', 'playing', 3, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 21, 197, '2026-12-25 12:00:00+00', 'playing', 3, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 22, 198, '2026-12-25 12:00:00+00', 'playing', 3, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 23, 199, '2026-12-25 12:00:00+00', 'playing', 4, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 24, 200, '2026-12-25 12:00:00+00', 'playing', 4, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 25, 201, '2026-12-25 12:00:00+00', 'playing', 4, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 26, 202, '2026-12-25 12:00:00+00', 'playing', 5, 5, 5, 2);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 27, 203, '2026-12-25 12:00:00+00', 'playing', 5, 5, 5, 1);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 28, 204, '2026-12-25 12:00:00+00', 'playing', 5, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('85ea3de4-c7f7-45b3-b28d-aaa30bdb62be', 29, 205, '2026-12-25 12:00:00+00', 'finished', 5, 5, 5, 0);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 1, 206, '2026-12-25 12:00:00+00', 'open', 0, NULL, 0, 0);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 2, 207, '2026-12-25 12:00:00+00', 'open', 0, NULL, 1, 0);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 3, 208, '2026-12-25 12:00:00+00', 'open', 0, NULL, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 4, 209, '2026-12-25 12:00:00+00', 'playing', 0, 1, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 5, 210, '2026-12-25 12:00:00+00', 'playing', 1, 1, 2, 1);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 6, 211, '2026-12-25 12:00:00+00', 'playing', 1, 1, 2, 1);
INSERT INTO public.view_tournament_step VALUES ('97d3bbc8-7c07-42c7-8d53-ab58fc45bfd3', 7, 214, '2026-12-25 12:00:00+00', 'cancelled', 1, 1, 2, 1);
INSERT INTO public.view_tournament_step VALUES ('0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 1, 218, '2026-12-25 12:00:00+00', 'open', 0, NULL, 0, 0);
INSERT INTO public.view_tournament_step VALUES ('0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 2, 219, '2026-12-25 12:00:00+00', 'open', 0, NULL, 1, 0);
INSERT INTO public.view_tournament_step VALUES ('0fb05f8e-8d14-4d7a-ab2f-94e39441d3e2', 3, 220, '2026-12-25 12:00:00+00', 'open', 0, NULL, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 1, 221, '2026-12-25 12:00:00+00', 'open', 0, 2, 0, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 2, 222, '2026-12-25 12:00:00+00', 'open', 0, 2, 1, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 3, 223, '2026-12-25 12:00:00+00', 'open', 0, 2, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 4, 224, '2026-12-25 12:00:00+00', 'open', 0, 2, 3, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 5, 225, '2026-12-25 12:00:00+00', 'open', 0, 2, 4, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 6, 226, '2026-12-25 12:00:00+00', 'playing', 0, 2, 4, 0);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 7, 227, '2026-12-25 12:00:00+00', 'playing', 1, 2, 4, 2);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 8, 228, '2026-12-25 12:00:00+00', 'playing', 1, 2, 4, 2);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 9, 229, '2026-12-25 12:00:00+00', 'playing', 1, 2, 4, 2);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 10, 243, '2026-12-25 12:00:00+00', 'playing', 1, 2, 4, 1);
INSERT INTO public.view_tournament_step VALUES ('58ebb272-b712-44ea-9bea-5a1fa16f3b49', 11, 244, '2026-12-25 12:00:00+00', 'playing', 1, 2, 4, 0);
INSERT INTO public.view_tournament_step VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 1, 245, '2026-12-25 12:00:00+00', 'open', 0, NULL, 0, 0);
INSERT INTO public.view_tournament_step VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 2, 246, '2026-12-25 12:00:00+00', 'open', 0, NULL, 1, 0);
INSERT INTO public.view_tournament_step VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 3, 247, '2026-12-25 12:00:00+00', 'open', 0, NULL, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 4, 248, '2026-12-25 12:00:00+00', 'playing', 0, 1, 2, 0);
INSERT INTO public.view_tournament_step VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 5, 249, '2026-12-25 12:00:00+00', 'playing', 1, 1, 2, 2);
INSERT INTO public.view_tournament_step VALUES ('8cbdb913-0a02-44d0-bf6a-343646a473ce', 6, 250, '2026-12-25 12:00:00+00', 'playing', 1, 1, 2, 2);
INSERT INTO public.view_tournament_void VALUES ('e6458539-b10b-4adf-9fb2-6f013d3cbadc', '77fbe5b9-661b-84df-b69f-a67e4f9ff70d');
INSERT INTO public.view_versus VALUES (0, 0, 1, 'computer-classic', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (0, 0, 1, '5636daab-91cd-4f61-bc75-a4a85e437e75', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (0, 1, 0, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'da3210e6-e1f4-419c-b401-0dba194878f9');
INSERT INTO public.view_versus VALUES (0, 0, 1, 'c38125c8-e864-4b6c-819d-0366b879aa6a', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (1, 0, 0, 'computer-medium', 'da3210e6-e1f4-419c-b401-0dba194878f9');
INSERT INTO public.view_versus VALUES (1, 0, 0, '034138e5-6306-8801-bda0-38e880561a08', 'da23b272-940b-81c5-aef2-3d67ede13c2b');
INSERT INTO public.view_versus VALUES (1, 0, 0, 'computer-easy', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (0, 0, 0, '835648c6-61bc-433e-9e64-d9108569c8d0', 'da3210e6-e1f4-419c-b401-0dba194878f9');
INSERT INTO public.view_versus VALUES (0, 0, 0, '43e57c19-d84d-43d1-af67-236d7adedd86', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (0, 1, 0, 'b1febcdf-7852-4a0f-9908-bdab1963fafc', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (4, 0, 2, 'da3210e6-e1f4-419c-b401-0dba194878f9', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (1, 0, 0, '7cb01b37-9b0b-4686-be11-570ca38903c0', 'bc9497f4-556c-47dc-9bcc-de23321598f9');
INSERT INTO public.view_versus VALUES (1, 0, 0, 'computer-hard', 'ff65f216-77ee-45ab-9a2b-8d7932a798cf');
INSERT INTO public.view_versus VALUES (0, 1, 0, 'computer-easy', 'computer-medium');
INSERT INTO public.webhook VALUES ('74a988f2-a522-421a-9960-bdbef5621a6f', 'http://receiver.invalid/results', 'whsec_tvhqUWeERN7JP4bZJX3V1er5MHLwELpg0FgJ0pd6rDw=', '2027-01-02 10:36:44.293937+00', 242, false, 'noughts-e7121a81-5c15-45a6-bb67-1ac610dbeebb', '2027-01-02 10:37:13.007242+00', 0, NULL, NULL);
SELECT pg_catalog.setval('public.admin_action_number_seq', 45, true);
SELECT pg_catalog.setval('public.block_count', 1, true);
ALTER TABLE ONLY public.admin_action
    ADD CONSTRAINT admin_action_pkey PRIMARY KEY (at, number);
ALTER TABLE ONLY public.attended_seek
    ADD CONSTRAINT attended_seek_pkey PRIMARY KEY (game, player);
ALTER TABLE ONLY public.banned_remains
    ADD CONSTRAINT banned_remains_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.clock_shift
    ADD CONSTRAINT clock_shift_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.computer_saga
    ADD CONSTRAINT computer_saga_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.departure
    ADD CONSTRAINT departure_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_stream_version_key UNIQUE (stream, version);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.follower
    ADD CONSTRAINT follower_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.later_rebuild
    ADD CONSTRAINT later_rebuild_pkey PRIMARY KEY (view);
ALTER TABLE ONLY public.log_epoch
    ADD CONSTRAINT log_epoch_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.name_look
    ADD CONSTRAINT name_look_pkey PRIMARY KEY (shape, spelling, player);
ALTER TABLE ONLY public.name_scan
    ADD CONSTRAINT name_scan_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.name_unread
    ADD CONSTRAINT name_unread_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.open_game
    ADD CONSTRAINT open_game_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.passed_seek
    ADD CONSTRAINT passed_seek_pkey PRIMARY KEY (lobby, game);
ALTER TABLE ONLY public.player_block
    ADD CONSTRAINT player_block_pkey PRIMARY KEY (player, blocked);
ALTER TABLE ONLY public.player_external_id
    ADD CONSTRAINT player_external_id_external_id_key UNIQUE (external_id);
ALTER TABLE ONLY public.player_external_id
    ADD CONSTRAINT player_external_id_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.presence_node
    ADD CONSTRAINT presence_node_pkey PRIMARY KEY (node);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (player, node);
ALTER TABLE ONLY public.rebuild
    ADD CONSTRAINT rebuild_pkey PRIMARY KEY (running);
ALTER TABLE ONLY public.request_key
    ADD CONSTRAINT request_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.retired_player
    ADD CONSTRAINT retired_player_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.score_band_keepers
    ADD CONSTRAINT score_band_keepers_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.score_band
    ADD CONSTRAINT score_band_pkey PRIMARY KEY (board, shift, band);
ALTER TABLE ONLY public.service_key
    ADD CONSTRAINT service_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.service_key
    ADD CONSTRAINT service_key_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.tournament_saga_association
    ADD CONSTRAINT tournament_saga_association_pkey PRIMARY KEY (associationkey, associationvalue, sagaid);
ALTER TABLE ONLY public.tournament_saga
    ADD CONSTRAINT tournament_saga_pkey PRIMARY KEY (sagaid);
ALTER TABLE ONLY public.view_action
    ADD CONSTRAINT view_action_pkey PRIMARY KEY (at, number);
ALTER TABLE ONLY public.view_fair_band
    ADD CONSTRAINT view_fair_band_pkey PRIMARY KEY (board, shift, band);
ALTER TABLE ONLY public.view_fair_score
    ADD CONSTRAINT view_fair_score_pkey PRIMARY KEY (board, score);
ALTER TABLE ONLY public.view_fair_standing
    ADD CONSTRAINT view_fair_standing_pkey PRIMARY KEY (player, board);
ALTER TABLE ONLY public.view_game
    ADD CONSTRAINT view_game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.view_owed_ban
    ADD CONSTRAINT view_owed_ban_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.view_player_game
    ADD CONSTRAINT view_player_game_pkey PRIMARY KEY (player, started);
ALTER TABLE ONLY public.view_rating_step
    ADD CONSTRAINT view_rating_step_pkey PRIMARY KEY (player, rules, "position");
ALTER TABLE ONLY public.view_score
    ADD CONSTRAINT view_score_pkey PRIMARY KEY (board, score);
ALTER TABLE ONLY public.view_season_game
    ADD CONSTRAINT view_season_game_pkey PRIMARY KEY (day, player, other, game);
ALTER TABLE ONLY public.view_season
    ADD CONSTRAINT view_season_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.view_standing
    ADD CONSTRAINT view_standing_pkey PRIMARY KEY (player, board);
ALTER TABLE ONLY public.view_tournament_game
    ADD CONSTRAINT view_tournament_game_pkey PRIMARY KEY (tournament, round, game);
ALTER TABLE ONLY public.view_tournament
    ADD CONSTRAINT view_tournament_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.view_tournament_step
    ADD CONSTRAINT view_tournament_step_pkey PRIMARY KEY (tournament, version);
ALTER TABLE ONLY public.view_tournament_void
    ADD CONSTRAINT view_tournament_void_pkey PRIMARY KEY (tournament, game);
ALTER TABLE ONLY public.view_versus
    ADD CONSTRAINT view_versus_pkey PRIMARY KEY (player, other);
ALTER TABLE ONLY public.webhook
    ADD CONSTRAINT webhook_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX admin_action_once ON public.admin_action USING btree (action, target) WHERE (action = ANY (ARRAY['abort-game'::text, 'delete-player'::text, 'arrange-game'::text, 'issue-key'::text, 'add-webhook'::text]));
CREATE UNIQUE INDEX admin_action_once_in_tournaments ON public.admin_action USING btree (action, target) WHERE (action = ANY (ARRAY['create-tournament'::text, 'start-tournament'::text, 'cancel-tournament'::text, 'remove-entrant'::text]));
CREATE INDEX banned_remains_external ON public.banned_remains USING btree (external_key);
CREATE INDEX banned_remains_name ON public.banned_remains USING btree (name_key);
CREATE INDEX computer_saga_updated_at_idx ON public.computer_saga USING btree (updated_at) WHERE owed;
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE UNIQUE INDEX guest_name ON public.player USING btree (host, name_key) WHERE (host IS NOT NULL);
CREATE INDEX name_look_player ON public.name_look USING btree (player);
CREATE INDEX open_game_host_idx ON public.open_game USING btree (host);
CREATE INDEX open_game_invited_idx ON public.open_game USING btree (invited) WHERE (invited IS NOT NULL);
CREATE INDEX open_game_joined_idx ON public.open_game USING btree (joined) WHERE (joined IS NOT NULL);
CREATE INDEX open_game_look_at_idx ON public.open_game USING btree (look_at);
CREATE INDEX player_block_blocked ON public.player_block USING btree (blocked, player);
CREATE UNIQUE INDEX player_name ON public.player USING btree (name_key) WHERE (host IS NULL);
CREATE INDEX tournament_saga_association_by_saga ON public.tournament_saga_association USING btree (sagaid);
CREATE INDEX view_fair_standing_board_score_player_idx ON public.view_fair_standing USING btree (board, score, player) WHERE listed;
CREATE INDEX view_game_status_position_idx ON public.view_game USING btree (status, "position");
CREATE INDEX view_player_game_player_ended_idx ON public.view_player_game USING btree (player, ended);
CREATE INDEX view_standing_board_score_player_idx ON public.view_standing USING btree (board, score, player) WHERE listed;
CREATE INDEX view_tournament_newest ON public.view_tournament USING btree (status, "position");
CREATE TRIGGER erase_blocks AFTER UPDATE OF name ON public.player FOR EACH ROW WHEN (((new.name IS NULL) AND (new.host IS NULL))) EXECUTE FUNCTION public.erase_blocks();
CREATE TRIGGER erase_external_id AFTER UPDATE OF name ON public.player FOR EACH ROW WHEN (((new.name IS NULL) AND (new.host IS NULL))) EXECUTE FUNCTION public.erase_external_id();
CREATE TRIGGER give_way BEFORE INSERT ON public.rebuild FOR EACH ROW WHEN ((new."position" IS NOT NULL)) EXECUTE FUNCTION public.give_way_to_rebuild();
CREATE TRIGGER note_changed_name AFTER UPDATE OF name ON public.player FOR EACH ROW WHEN (((new.host IS NULL) AND (new.name IS DISTINCT FROM old.name))) EXECUTE FUNCTION public.note_new_name();
CREATE TRIGGER note_first_name AFTER INSERT ON public.player FOR EACH ROW WHEN ((new.host IS NULL)) EXECUTE FUNCTION public.note_new_name();
CREATE TRIGGER note_retirement AFTER INSERT ON public.retired_player FOR EACH ROW EXECUTE FUNCTION public.note_retirement();
CREATE TRIGGER score_band_delete AFTER DELETE ON public.view_score REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION public.keep_score_bands();
CREATE TRIGGER score_band_insert AFTER INSERT ON public.view_score REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.keep_score_bands();
CREATE TRIGGER score_band_truncate AFTER TRUNCATE ON public.view_score FOR EACH STATEMENT EXECUTE FUNCTION public.keep_score_bands();
CREATE TRIGGER score_band_update AFTER UPDATE ON public.view_score REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.keep_score_bands();
