-- As `admin_action_once`: these can happen only once, so a repeat is recorded only if the first request was not.
create unique index if not exists admin_action_once_in_tournaments on admin_action (action, target)
where action in ('create-tournament', 'start-tournament', 'cancel-tournament', 'remove-entrant');
