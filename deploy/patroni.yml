# Patroni for Noughts: /etc/patroni/config.yml, the same on three machines. What differs is in patroni.env.
# The recipe is in docs/failover.md.
scope: noughts

bootstrap:
  # Read once, when the cluster is made. After that, change these with `patronictl edit-config`.
  dcs:
    # A commit waits for a standby, and only that standby can be promoted.
    synchronous_mode: true
    # With no standby left, commits wait. Otherwise they would be answered from a single copy.
    synchronous_mode_strict: true
    # Seconds until a dead primary is replaced. Keep loop_wait + 2 * retry_timeout within it.
    ttl: 10
    loop_wait: 1
    retry_timeout: 4
    postgresql:
      # A dead primary may hold commits that nobody confirmed. It must drop them to come back as a standby.
      use_pg_rewind: true
      parameters:
        max_connections: 200
        # A new primary takes no move until a standby follows it, and a standby's first try often comes too early.
        wal_retrieve_retry_interval: 250ms
        # pg_rewind reads the WAL back to the last checkpoint that both sides share.
        wal_keep_size: 1GB
        # A standby that stays away must not fill the primary's disk.
        max_slot_wal_keep_size: 10GB
  initdb:
    - encoding: UTF8
    - locale: C
    - data-checksums

postgresql:
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
  # By default a copy for a new standby waits minutes for a spread checkpoint.
  basebackup:
    - checkpoint: fast
  parameters:
    unix_socket_directories: ""
  # Add a line for nodes that are on another subnet.
  pg_hba:
    - host all all samenet scram-sha-256
    - host replication replicator samenet scram-sha-256
