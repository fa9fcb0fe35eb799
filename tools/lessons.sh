#!/usr/bin/env bash
# `tools/lessons.sh FOLDER` writes the lessons into FOLDER as plain HTML pages.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=tools/report.sh
source "$root/tools/report.sh"
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
# shellcheck source=tools/build.sh
source "$root/tools/build.sh"

[[ $# == 1 && -n $1 ]] || fail 2 "usage: tools/lessons.sh FOLDER"
install_missing "${app_packages[@]}"
build app shmuplab_site
"$(build_folder app)/shmuplab_site" "$root" "$1"
