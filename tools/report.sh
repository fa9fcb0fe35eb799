# shellcheck shell=bash
# Part of ./run: its messages. Standard output belongs to the app.

say() {
  printf 'run: %s\n' "$*" >&2
}

# fail STATUS MESSAGE
fail() {
  say "${@:2}"
  exit "$1"
}
