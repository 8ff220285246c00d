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
CREATE FUNCTION public.lock_log() RETURNS void
    LANGUAGE sql
    AS $$select pg_advisory_xact_lock(7106, 1)$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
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
CREATE TABLE public.event (
    "position" bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    stream uuid NOT NULL,
    version integer NOT NULL,
    revision smallint NOT NULL,
    type text NOT NULL,
    data json NOT NULL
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
    claimed_at timestamp with time zone
);
CREATE TABLE public.open_game (
    game uuid NOT NULL,
    look_at timestamp with time zone NOT NULL,
    move_seconds integer NOT NULL,
    host text NOT NULL COLLATE pg_catalog."C",
    joined text COLLATE pg_catalog."C",
    invited text COLLATE pg_catalog."C"
);
CREATE TABLE public.player (
    id text NOT NULL COLLATE pg_catalog."C",
    host text COLLATE pg_catalog."C",
    name text,
    name_key bytea,
    token_hash bytea
);
CREATE TABLE public.rebuild (
    running boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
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
CREATE TABLE public.uptime (
    since timestamp with time zone NOT NULL,
    alive_at timestamp with time zone NOT NULL
);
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
CREATE TABLE public.view_player_game (
    started bigint NOT NULL,
    ended bigint,
    game uuid NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL
);
CREATE TABLE public.view_score (
    score bigint NOT NULL,
    players integer NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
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
CREATE TABLE public.view_versus (
    wins integer NOT NULL,
    ties integer NOT NULL,
    losses integer NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    other text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90');
INSERT INTO public.computer_saga VALUES ('2095e6cc-2aaf-4867-a746-5ec5e11f2647', '18c69af2-f9ae-4c82-bc0d-7b7e08e12bb0', 'classic', 'O', '3x3x3', 'X', '1 5', 3, '2026-12-25 12:00:00+00', false);
INSERT INTO public.event VALUES (1, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","players":{"X":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","O":"computer-classic"},"invited":null,"moveSeconds":null,"previous":null}');
INSERT INTO public.event VALUES (2, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 2, 1, 'SquareClaimed', '{"mark":"X","square":1}');
INSERT INTO public.event VALUES (3, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 3, 1, 'SquareClaimed', '{"mark":"O","square":5}');
INSERT INTO public.event VALUES (4, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 4, 1, 'SquareClaimed', '{"mark":"X","square":8}');
INSERT INTO public.event VALUES (5, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 5, 1, 'SquareClaimed', '{"mark":"O","square":3}');
INSERT INTO public.event VALUES (6, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 6, 1, 'SquareClaimed', '{"mark":"X","square":7}');
INSERT INTO public.event VALUES (7, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 7, 1, 'SquareClaimed', '{"mark":"O","square":4}');
INSERT INTO public.event VALUES (8, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 8, 1, 'SquareClaimed', '{"mark":"X","square":9}');
INSERT INTO public.event VALUES (9, '2026-12-25 12:00:00+00', 'e5557764-870b-411a-af59-2b973c9b6a90', 9, 1, 'GameWon', '{"winner":"X","reason":"line","line":[7,8,9]}');
INSERT INTO public.event VALUES (10, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","players":{"X":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","O":null},"invited":null,"moveSeconds":null,"previous":null}');
INSERT INTO public.event VALUES (11, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 2, 1, 'PlayerJoined', '{"mark":"O","player":"7dd19caf-6a36-46f7-ab39-4cf0553c9804"}');
INSERT INTO public.event VALUES (12, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}');
INSERT INTO public.event VALUES (13, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 4, 1, 'SquareClaimed', '{"mark":"O","square":4}');
INSERT INTO public.event VALUES (14, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 5, 1, 'SquareClaimed', '{"mark":"X","square":2}');
INSERT INTO public.event VALUES (15, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}');
INSERT INTO public.event VALUES (16, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 7, 1, 'SquareClaimed', '{"mark":"X","square":3}');
INSERT INTO public.event VALUES (17, '2026-12-25 12:00:00+00', '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 8, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}');
INSERT INTO public.event VALUES (18, '2026-12-25 12:00:00+00', '77fb115f-7eb2-3858-9c82-edb1102a407a', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"O","opponent":"player","host":"7dd19caf-6a36-46f7-ab39-4cf0553c9804","players":{"X":null,"O":"7dd19caf-6a36-46f7-ab39-4cf0553c9804"},"invited":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","moveSeconds":null,"previous":"39d642b7-212b-4f91-bbc0-fbf76c16ff5c"}');
INSERT INTO public.event VALUES (19, '2026-12-25 12:00:00+00', '77fb115f-7eb2-3858-9c82-edb1102a407a', 2, 1, 'GameAborted', '{"reason":"declined"}');
INSERT INTO public.event VALUES (20, '2026-12-25 12:00:00+00', '9968a983-a565-3350-b858-196227312f5a', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"O","opponent":"player","host":"7dd19caf-6a36-46f7-ab39-4cf0553c9804","players":{"X":null,"O":"7dd19caf-6a36-46f7-ab39-4cf0553c9804"},"invited":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","moveSeconds":null,"previous":"39d642b7-212b-4f91-bbc0-fbf76c16ff5c"}');
INSERT INTO public.event VALUES (21, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"link","host":"7dd19caf-6a36-46f7-ab39-4cf0553c9804","players":{"X":"7dd19caf-6a36-46f7-ab39-4cf0553c9804","O":null},"invited":null,"moveSeconds":null,"previous":null}');
INSERT INTO public.event VALUES (22, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 2, 1, 'PlayerJoined', '{"mark":"O","player":"68d9ed0e-a3a3-49ba-bd01-b4163440c169"}');
INSERT INTO public.event VALUES (23, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 3, 1, 'SquareClaimed', '{"mark":"X","square":1}');
INSERT INTO public.event VALUES (24, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 4, 1, 'SquareClaimed', '{"mark":"O","square":2}');
INSERT INTO public.event VALUES (25, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 5, 1, 'SquareClaimed', '{"mark":"X","square":3}');
INSERT INTO public.event VALUES (26, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 6, 1, 'SquareClaimed', '{"mark":"O","square":5}');
INSERT INTO public.event VALUES (27, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 7, 1, 'SquareClaimed', '{"mark":"X","square":4}');
INSERT INTO public.event VALUES (28, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 8, 1, 'SquareClaimed', '{"mark":"O","square":6}');
INSERT INTO public.event VALUES (29, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 9, 1, 'SquareClaimed', '{"mark":"X","square":8}');
INSERT INTO public.event VALUES (30, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 10, 1, 'SquareClaimed', '{"mark":"O","square":7}');
INSERT INTO public.event VALUES (31, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 11, 1, 'SquareClaimed', '{"mark":"X","square":9}');
INSERT INTO public.event VALUES (32, '2026-12-25 12:00:00+00', '413e00f9-ef80-406f-8337-ed38ad4ada23', 12, 1, 'GameDrawn', '{"reason":"full-board"}');
INSERT INTO public.event VALUES (33, '2026-12-25 12:00:00+00', '2a1885c2-23b0-4ba6-a734-2ac4c271be93', 1, 1, 'GameStarted', '{"size":{"rows":15,"columns":15,"inARow":5},"first":"X","opponent":"link","host":"68d9ed0e-a3a3-49ba-bd01-b4163440c169","players":{"X":"68d9ed0e-a3a3-49ba-bd01-b4163440c169","O":null},"invited":null,"moveSeconds":600,"previous":null}');
INSERT INTO public.event VALUES (34, '2026-12-25 12:00:00+00', '2a1885c2-23b0-4ba6-a734-2ac4c271be93', 2, 1, 'PlayerJoined', '{"mark":"O","player":"651a22ec-7f17-4a58-b12b-ac4e6f775d17"}');
INSERT INTO public.event VALUES (35, '2026-12-25 12:00:00+00', '2a1885c2-23b0-4ba6-a734-2ac4c271be93', 3, 1, 'SquareClaimed', '{"mark":"X","square":113}');
INSERT INTO public.event VALUES (36, '2026-12-25 12:00:00+00', '2a1885c2-23b0-4ba6-a734-2ac4c271be93', 4, 1, 'SquareClaimed', '{"mark":"O","square":114}');
INSERT INTO public.event VALUES (37, '2026-12-25 12:00:00+00', '2a1885c2-23b0-4ba6-a734-2ac4c271be93', 5, 1, 'GameWon', '{"winner":"O","reason":"resignation","line":[]}');
INSERT INTO public.event VALUES (38, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"guest","host":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","players":{"X":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","O":"cefdcbcb-720a-4544-b20b-ac67885534a2"},"invited":null,"moveSeconds":null,"previous":null}');
INSERT INTO public.event VALUES (39, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 2, 1, 'SquareClaimed', '{"mark":"X","square":1}');
INSERT INTO public.event VALUES (40, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 3, 1, 'SquareClaimed', '{"mark":"O","square":4}');
INSERT INTO public.event VALUES (41, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 4, 1, 'SquareClaimed', '{"mark":"X","square":2}');
INSERT INTO public.event VALUES (42, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 5, 1, 'SquareClaimed', '{"mark":"O","square":5}');
INSERT INTO public.event VALUES (43, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 6, 1, 'SquareClaimed', '{"mark":"X","square":3}');
INSERT INTO public.event VALUES (44, '2026-12-25 12:00:00+00', '7d8910bf-4bd6-4f61-9a73-2042da349342', 7, 1, 'GameWon', '{"winner":"X","reason":"line","line":[1,2,3]}');
INSERT INTO public.event VALUES (45, '2026-12-25 12:00:00+00', '36bbeff5-532d-3362-8635-039c4370705e', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"anyone","host":"7dd19caf-6a36-46f7-ab39-4cf0553c9804","players":{"X":"7dd19caf-6a36-46f7-ab39-4cf0553c9804","O":null},"invited":null,"moveSeconds":60,"previous":null}');
INSERT INTO public.event VALUES (46, '2026-12-25 12:00:00+00', '2095e6cc-2aaf-4867-a746-5ec5e11f2647', 1, 1, 'GameStarted', '{"size":{"rows":3,"columns":3,"inARow":3},"first":"X","opponent":"computer","host":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","players":{"X":"651a22ec-7f17-4a58-b12b-ac4e6f775d17","O":"computer-classic"},"invited":null,"moveSeconds":null,"previous":null}');
INSERT INTO public.event VALUES (47, '2026-12-25 12:00:00+00', '2095e6cc-2aaf-4867-a746-5ec5e11f2647', 2, 1, 'SquareClaimed', '{"mark":"X","square":1}');
INSERT INTO public.event VALUES (48, '2026-12-25 12:00:00+00', '2095e6cc-2aaf-4867-a746-5ec5e11f2647', 3, 1, 'SquareClaimed', '{"mark":"O","square":5}');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'event log', 'SQL', 'V1__event_log.sql', 1551986308, 'noughts', '2026-12-25 11:16:45.431266', 48, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'game command', 'SQL', 'V2__game_command.sql', -1550334704, 'noughts', '2026-12-25 11:16:45.504578', 69, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'game query', 'SQL', 'V3__game_query.sql', -1528495928, 'noughts', '2026-12-25 11:16:45.6049', 76, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'players', 'SQL', 'V4__players.sql', -81060394, 'noughts', '2026-12-25 11:16:45.705838', 25, true);
INSERT INTO public.follower VALUES ('computer', 48, NULL, '2026-12-25 11:16:51.043942+00');
INSERT INTO public.follower VALUES ('views', 48, NULL, '2026-12-25 11:16:51.070328+00');
INSERT INTO public.follower VALUES ('clocks', 48, NULL, '2026-12-25 11:16:51.07605+00');
INSERT INTO public.open_game VALUES ('9968a983-a565-3350-b858-196227312f5a', '2027-01-01 12:00:00+00', 2592000, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, '651a22ec-7f17-4a58-b12b-ac4e6f775d17');
INSERT INTO public.open_game VALUES ('36bbeff5-532d-3362-8635-039c4370705e', '2026-12-25 12:05:00+00', 60, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, NULL);
INSERT INTO public.open_game VALUES ('2095e6cc-2aaf-4867-a746-5ec5e11f2647', '2027-01-24 12:00:00+00', 2592000, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', NULL, NULL);
INSERT INTO public.player VALUES ('651a22ec-7f17-4a58-b12b-ac4e6f775d17', NULL, 'Ada', '\xfdee430d40bd57deeac186cd9790033d0f06f909a8806e7ce6e717ab7c7d5029', '\x5ac511b51e1d7646db7102ce938622cb662b2c251ce9a067ae8c577003bb8a1f');
INSERT INTO public.player VALUES ('7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, 'Zoë 👩‍🚀', '\xfb2a8b3883eca0409152de83bf9d0cff7bcbe13f0cc4e7d5f7d720f44cdff2d7', '\x339c1492da425fa47fd3c8267868567138c82f5839ff41da76e878a023784078');
INSERT INTO public.player VALUES ('68d9ed0e-a3a3-49ba-bd01-b4163440c169', NULL, NULL, NULL, NULL);
INSERT INTO public.player VALUES ('cefdcbcb-720a-4544-b20b-ac67885534a2', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '李雷', '\x3a47328a607f3e0a738a53a759a51815a6f2a255a789af886aa0926d96ba07c9', NULL);
INSERT INTO public.request_key VALUES ('73e5194b-151a-49e8-015f-08e7faaa7769', 4281911393915166440, '2095e6cc-2aaf-4867-a746-5ec5e11f2647');
INSERT INTO public.retired_player VALUES ('68d9ed0e-a3a3-49ba-bd01-b4163440c169');
INSERT INTO public.uptime VALUES ('2026-12-25 11:16:47.921739+00', '2026-12-25 11:16:50.885694+00');
INSERT INTO public.view_game VALUES ('e5557764-870b-411a-af59-2b973c9b6a90', 1, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 9, NULL, NULL, 'won', 'computer', '3x3x3', 'X', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'computer-classic', NULL, '1 5 8 3 7 4 9', 'X', 'line');
INSERT INTO public.view_game VALUES ('39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 10, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 8, NULL, NULL, 'won', 'link', '3x3x3', 'X', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('77fb115f-7eb2-3858-9c82-edb1102a407a', 18, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 2, NULL, '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 'aborted', 'player', '3x3x3', 'O', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '', NULL, 'declined');
INSERT INTO public.view_game VALUES ('9968a983-a565-3350-b858-196227312f5a', 20, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 1, NULL, '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', 'waiting', 'player', '3x3x3', 'O', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '', NULL, NULL);
INSERT INTO public.view_game VALUES ('413e00f9-ef80-406f-8337-ed38ad4ada23', 21, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 12, NULL, NULL, 'drawn', 'link', '3x3x3', 'X', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', '68d9ed0e-a3a3-49ba-bd01-b4163440c169', NULL, '1 2 3 5 4 6 8 7 9', NULL, 'full-board');
INSERT INTO public.view_game VALUES ('2a1885c2-23b0-4ba6-a734-2ac4c271be93', 33, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 5, 600, NULL, 'won', 'link', '15x15x5', 'X', '68d9ed0e-a3a3-49ba-bd01-b4163440c169', '68d9ed0e-a3a3-49ba-bd01-b4163440c169', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', NULL, '113 114', 'O', 'resignation');
INSERT INTO public.view_game VALUES ('7d8910bf-4bd6-4f61-9a73-2042da349342', 38, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 7, NULL, NULL, 'won', 'guest', '3x3x3', 'X', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'cefdcbcb-720a-4544-b20b-ac67885534a2', NULL, '1 4 2 5 3', 'X', 'line');
INSERT INTO public.view_game VALUES ('36bbeff5-532d-3362-8635-039c4370705e', 45, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 1, 60, NULL, 'waiting', 'anyone', '3x3x3', 'X', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', NULL, NULL, '', NULL, NULL);
INSERT INTO public.view_game VALUES ('2095e6cc-2aaf-4867-a746-5ec5e11f2647', 46, '2026-12-25 12:00:00+00', '2026-12-25 12:00:00+00', 3, NULL, NULL, 'playing', 'computer', '3x3x3', 'X', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'computer-classic', NULL, '1 5', NULL, NULL);
INSERT INTO public.view_player_game VALUES (1, 9, 'e5557764-870b-411a-af59-2b973c9b6a90', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'won');
INSERT INTO public.view_player_game VALUES (1, 9, 'e5557764-870b-411a-af59-2b973c9b6a90', 'computer-classic', 'won');
INSERT INTO public.view_player_game VALUES (10, 17, '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'won');
INSERT INTO public.view_player_game VALUES (10, 17, '39d642b7-212b-4f91-bbc0-fbf76c16ff5c', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'won');
INSERT INTO public.view_player_game VALUES (18, 19, '77fb115f-7eb2-3858-9c82-edb1102a407a', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'aborted');
INSERT INTO public.view_player_game VALUES (18, 19, '77fb115f-7eb2-3858-9c82-edb1102a407a', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'aborted');
INSERT INTO public.view_player_game VALUES (20, NULL, '9968a983-a565-3350-b858-196227312f5a', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'waiting');
INSERT INTO public.view_player_game VALUES (20, NULL, '9968a983-a565-3350-b858-196227312f5a', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'waiting');
INSERT INTO public.view_player_game VALUES (21, 32, '413e00f9-ef80-406f-8337-ed38ad4ada23', '68d9ed0e-a3a3-49ba-bd01-b4163440c169', 'drawn');
INSERT INTO public.view_player_game VALUES (21, 32, '413e00f9-ef80-406f-8337-ed38ad4ada23', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'drawn');
INSERT INTO public.view_player_game VALUES (33, 37, '2a1885c2-23b0-4ba6-a734-2ac4c271be93', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'won');
INSERT INTO public.view_player_game VALUES (33, 37, '2a1885c2-23b0-4ba6-a734-2ac4c271be93', '68d9ed0e-a3a3-49ba-bd01-b4163440c169', 'won');
INSERT INTO public.view_player_game VALUES (38, 44, '7d8910bf-4bd6-4f61-9a73-2042da349342', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'won');
INSERT INTO public.view_player_game VALUES (38, 44, '7d8910bf-4bd6-4f61-9a73-2042da349342', 'cefdcbcb-720a-4544-b20b-ac67885534a2', 'won');
INSERT INTO public.view_player_game VALUES (45, NULL, '36bbeff5-532d-3362-8635-039c4370705e', '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'waiting');
INSERT INTO public.view_player_game VALUES (46, NULL, '2095e6cc-2aaf-4867-a746-5ec5e11f2647', '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'playing');
INSERT INTO public.view_player_game VALUES (46, NULL, '2095e6cc-2aaf-4867-a746-5ec5e11f2647', 'computer-classic', 'playing');
INSERT INTO public.view_score VALUES (1662, 1, 'rating:3x3x3');
INSERT INTO public.view_score VALUES (1, 1, 'week:2026-W52');
INSERT INTO public.view_score VALUES (12884901888, 1, 'week:2026-W52');
INSERT INTO public.view_score VALUES (1662, 1, 'rating:15x15x5');
INSERT INTO public.view_score VALUES (1376, 1, 'rating:3x3x3');
INSERT INTO public.view_score VALUES (1, 1, 'all');
INSERT INTO public.view_score VALUES (12884901888, 1, 'all');
INSERT INTO public.view_score VALUES (4294967296, 1, 'host:651a22ec-7f17-4a58-b12b-ac4e6f775d17');
INSERT INTO public.view_score VALUES (0, 1, 'host:651a22ec-7f17-4a58-b12b-ac4e6f775d17');
INSERT INTO public.view_standing VALUES (1662, 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0, 0, true, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'computer-classic', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, false, 'computer-classic', 'all');
INSERT INTO public.view_standing VALUES (1662, 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0, 0, true, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'rating:15x15x5');
INSERT INTO public.view_standing VALUES (12884901888, 1500, 350, 0.06, 3, 0, 0, true, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'all');
INSERT INTO public.view_standing VALUES (1442, 1442.3785136867991, 286.92720587935213, 0.05999899836136578, 0, 1, 0, false, '68d9ed0e-a3a3-49ba-bd01-b4163440c169', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (12884901888, 1500, 350, 0.06, 3, 0, 0, true, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, false, '68d9ed0e-a3a3-49ba-bd01-b4163440c169', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, false, '68d9ed0e-a3a3-49ba-bd01-b4163440c169', 'all');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, true, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'week:2026-W52');
INSERT INTO public.view_standing VALUES (1376, 1376.003515424265, 256.3451684359266, 0.05999869083062934, 0, 1, 1, true, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'rating:3x3x3');
INSERT INTO public.view_standing VALUES (1, 1500, 350, 0.06, 0, 1, 1, true, '7dd19caf-6a36-46f7-ab39-4cf0553c9804', 'all');
INSERT INTO public.view_standing VALUES (1338, 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 0, 0, 1, false, '68d9ed0e-a3a3-49ba-bd01-b4163440c169', 'rating:15x15x5');
INSERT INTO public.view_standing VALUES (0, 1500, 350, 0.06, 0, 0, 1, true, 'cefdcbcb-720a-4544-b20b-ac67885534a2', 'host:651a22ec-7f17-4a58-b12b-ac4e6f775d17');
INSERT INTO public.view_standing VALUES (4294967296, 1500, 350, 0.06, 1, 0, 0, true, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'host:651a22ec-7f17-4a58-b12b-ac4e6f775d17');
INSERT INTO public.view_versus VALUES (1, 0, 0, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'computer-classic');
INSERT INTO public.view_versus VALUES (1, 0, 0, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '7dd19caf-6a36-46f7-ab39-4cf0553c9804');
INSERT INTO public.view_versus VALUES (0, 1, 0, '68d9ed0e-a3a3-49ba-bd01-b4163440c169', '7dd19caf-6a36-46f7-ab39-4cf0553c9804');
INSERT INTO public.view_versus VALUES (1, 0, 0, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', '68d9ed0e-a3a3-49ba-bd01-b4163440c169');
INSERT INTO public.view_versus VALUES (1, 0, 0, '651a22ec-7f17-4a58-b12b-ac4e6f775d17', 'cefdcbcb-720a-4544-b20b-ac67885534a2');
ALTER TABLE ONLY public.computer_saga
    ADD CONSTRAINT computer_saga_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_stream_version_key UNIQUE (stream, version);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.follower
    ADD CONSTRAINT follower_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.open_game
    ADD CONSTRAINT open_game_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.rebuild
    ADD CONSTRAINT rebuild_pkey PRIMARY KEY (running);
ALTER TABLE ONLY public.request_key
    ADD CONSTRAINT request_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.retired_player
    ADD CONSTRAINT retired_player_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.view_game
    ADD CONSTRAINT view_game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.view_player_game
    ADD CONSTRAINT view_player_game_pkey PRIMARY KEY (player, started);
ALTER TABLE ONLY public.view_score
    ADD CONSTRAINT view_score_pkey PRIMARY KEY (board, score);
ALTER TABLE ONLY public.view_standing
    ADD CONSTRAINT view_standing_pkey PRIMARY KEY (player, board);
ALTER TABLE ONLY public.view_versus
    ADD CONSTRAINT view_versus_pkey PRIMARY KEY (player, other);
CREATE INDEX computer_saga_updated_at_idx ON public.computer_saga USING btree (updated_at) WHERE owed;
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE UNIQUE INDEX guest_name ON public.player USING btree (host, name_key) WHERE (host IS NOT NULL);
CREATE INDEX open_game_host_idx ON public.open_game USING btree (host);
CREATE INDEX open_game_invited_idx ON public.open_game USING btree (invited) WHERE (invited IS NOT NULL);
CREATE INDEX open_game_joined_idx ON public.open_game USING btree (joined) WHERE (joined IS NOT NULL);
CREATE INDEX open_game_look_at_idx ON public.open_game USING btree (look_at);
CREATE UNIQUE INDEX player_name ON public.player USING btree (name_key) WHERE (host IS NULL);
CREATE INDEX view_game_status_position_idx ON public.view_game USING btree (status, "position");
CREATE INDEX view_player_game_player_ended_idx ON public.view_player_game USING btree (player, ended);
CREATE INDEX view_standing_board_score_player_idx ON public.view_standing USING btree (board, score, player) WHERE listed;
