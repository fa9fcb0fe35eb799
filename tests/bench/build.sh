#!/usr/bin/env bash
# ./run bench build: the last commit's cold build and tests beside release 0.1's, in CPU time, and
# how long a change takes to rebuild. It exits with 1 if a target is missed.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/../..")

release=aedd5d7
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CCACHE_DISABLE=1 CI='' LC_NUMERIC=C
missed=0

# timed FOLDER VERB: sets `cpu` and `wall`, in seconds.
timed() {
  local TIMEFORMAT='%R %U %S' user system
  { time "$work/$1/run" "$2" &>"$work/log"; } 2>"$work/time" || {
    cat "$work/log" >&2
    exit 3
  }
  read -r wall user system <"$work/time"
  cpu=$(awk "BEGIN { print $user + $system }")
}

# cold FOLDER COMMIT: sets `build` and `whole`. A cold test is the build and then the rest.
cold() {
  git clone --quiet "$root" "$work/$1"
  git -C "$work/$1" checkout --quiet "$2"
  timed "$1" build
  build=$cpu
  printf '%-8s ./run build: %.0f s of CPU, %.0f s by the clock\n' "$1" "$cpu" "$wall"
  timed "$1" test
  whole=$(awk "BEGIN { print $build + $cpu }")
  printf '%-8s then ./run test: %.0f s of CPU, %.0f s by the clock\n' "$1" "$cpu" "$wall"
}

# judge WHAT OURS RELEASED TARGET
judge() {
  awk -v what="$1" -v ours="$2" -v released="$3" -v target="$4" 'BEGIN {
    met = ours <= target * released
    printf "%-24s %4.0f / %4.0f s = %.2fx   %.1fx   %s\n", what, ours, released, ours / released,
      target, met ? "met" : "MISSED"
    exit !met }' || missed=1
}

cold release "$release"
released_build=$build released_whole=$whole
cold now "$(git -C "$root" rev-parse HEAD)"
judge 'a cold ./run build' "$build" "$released_build" 0.3
judge 'a cold ./run test' "$whole" "$released_whole" 0.5

for file in docs/en/02_zigzag.md chapters/02_zigzag/{view.cpp,logic.cpp,logic.h} \
  chapters/04_circle_hits/logic.h; do
  echo >>"$work/now/$file"
  timed now build
  printf 'after a change to %-34s %3.0f s by the clock\n' "$file" "$wall"
done
exit "$missed"
