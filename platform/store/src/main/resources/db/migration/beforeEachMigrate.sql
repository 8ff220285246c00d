-- Play queues behind a migration that waits for a lock, as during a backup. So it gives way, and Schema tries again.
set lock_timeout = '500ms';
