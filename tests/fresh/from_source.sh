#!/usr/bin/env bash
# from_source.sh [SUITE]: proves in a new minimal Debian that the last commit's ./run, ./run test
# and ./run web install all that they need, and work.
set -euo pipefail
# shellcheck source=tests/fresh/roots.sh
source "$(dirname "$(readlink -f "$0")")/roots.sh"

make_root debian "${1:-}"
clone_and_run debian

expect 0 inside debian 'cd shmuplab && ./run test'
passed "./run test: $(grep 'tests passed' out)"

expect 0 inside debian 'cd shmuplab && ./run web test'
passed "./run web test: $(grep 'tests passed' out)"
