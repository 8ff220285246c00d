create table if not exists service_key (
    id         uuid primary key,
    name       text not null,
    scopes     text[] not null,
    token_hash bytea not null unique,
    created_at timestamptz not null
);
