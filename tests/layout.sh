#!/usr/bin/env bash
# `tests/layout.sh LAYERS` checks the source tree's shape. Each line of the file LAYERS names a
# layer, and then those that it links.
set -euo pipefail
layers=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "$0")")/.."

most_files=30

crowded_folders() {
  find assets chapters cmake common docs packaging templates tests tools web -type f -printf '%h\n' |
    sort | uniq -c | awk -v most="$most_files" '$1 > most { print $2 " has " $1 " files" }'
}

includes_that_are_not_linked() {
  local layer linked
  while read -r layer linked; do
    [[ -n $layer ]] || continue
    linked="$layer${linked:+ $linked}"
    grep -r -E --exclude='*_test.cpp' --exclude=test_support.h \
      '^#include "(common|chapters)/' "common/$layer" | grep -v '^common/math/text.h:' |
      grep -v -E "#include \"common/(${linked// /|})/" || true
  done <"$layers"
}

grep -q '^app ' "$layers"
faults=$(
  crowded_folders
  includes_that_are_not_linked
)
[[ -n $faults ]] || exit 0
echo "A folder may have $most_files files, and a layer may include only what it links:"$'\n'"$faults"
exit 1
