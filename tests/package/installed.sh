#!/usr/bin/env bash
# installed.sh PROGRAM CHECK...: runs checks on an installed Linux program, with no checkout.
set -euo pipefail
# shellcheck source=tests/package/checks.sh
source "$(dirname "$0")/checks.sh"
move_to_virtual_screen 150 "$@"

program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export SHMUPLAB_DATA_DIR=$work/data XDG_CACHE_HOME=$work/cache

app() {
  "$program" "$@"
}

check_window() {
  "$program" open zigzag &
  local running=$!
  expect 0 timeout 60 xdotool search --sync --onlyvisible --name '^Shmup Lab$'
  # Only a program that draws frames follows the key for Next, and saves its new place.
  expect 0 xdotool search --name '^Shmup Lab$' windowfocus --sync
  expect 0 xdotool key n
  # shellcheck disable=SC2016 # the inner shell expands it
  expect 0 timeout 60 bash -c 'until grep -qs sine "$0"/progress.json; do sleep 0.1; done' \
    "$SHMUPLAB_DATA_DIR"
  kill "$running" || fail "The window closed by itself."
  passed "the window opens, and runs"
}

check_export() {
  expect 0 app export 私のゲーム
  expect 0 cmake -S 私のゲーム -B 私のゲーム/build
  expect 0 cmake --build 私のゲーム/build --parallel 2
  passed "the exported game builds"
}

for check in "${@:2}"; do "check_$check"; done
