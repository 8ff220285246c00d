-- A receiver has been sent all that the log holds for it up to `position`. The secret signs, so it cannot be a hash.
-- The columns from `owner` on describe the attempts, and are not exported.
create table if not exists webhook (
    id         uuid primary key,
    url        text        not null,
    secret     text        not null,
    created_at timestamptz not null,
    position   bigint      not null,
    paused     boolean     not null default false,
    owner      text,
    claimed_at timestamptz,
    failures   integer     not null default 0,
    retry_at   timestamptz,
    last_error text
);

-- Restoring an older release's dump leaves this table as it was, beside a shorter log, and then runs this again.
update webhook set position = least(position, (select coalesce(max(position), 0) from event));
