# shellcheck shell=bash
# What the checks of running processes share: a scratch folder, waiting, and stopping whatever they started.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
cd "$scratch" || exit

# The caller's own settings must not point a check at their server or their data.
unset "${!NOUGHTS_@}" "${!SPRING_@}" "${!SERVER_@}" "${!XDG_@}"
export no_proxy=127.0.0.1

stop_jobs() {
  local pid
  for pid in $(jobs -pr); do kill "$pid" 2>/dev/null || true; done
  wait
}

# A check that leaves more than processes behind defines its own.
clean_up() {
  stop_jobs
}

finish() {
  local status=$?
  # A second signal must not cut the cleaning short.
  trap : INT TERM
  clean_up || true
  [ "$status" = 0 ] || tail -n 30 "$scratch"/*.log >&2 2>/dev/null || true
  rm -rf "$scratch"
}
trap finish EXIT

fail() {
  echo "${0##*/}: FAILED: $*" >&2
  exit 1
}

passed() {
  echo "${0##*/}: $*"
}

# expect WHAT EXPECTED ACTUAL
expect() {
  [ "$2" = "$3" ] || fail "$1: expected '$2' but got '$3'"
}

# await WHAT COMMAND...
await() {
  local what=$1 deadline=$((SECONDS + 180))
  shift
  until "$@" >/dev/null 2>&1; do
    [ "$SECONDS" -lt "$deadline" ] || fail "gave up waiting for $what"
    sleep 0.2
  done
}

is_ready() {
  curl --fail --silent --max-time 5 "$1/actuator/health/readiness"
}

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}
