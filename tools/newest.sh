#!/usr/bin/env bash
# Builds with clang on Dear ImGui 1.92, GLFW 3.4 and Catch2 3, and runs `ctest ARGS`.
# Debian 12 has none of those three, so they come from conda-forge into build-newest/libraries.
# SHMUP_IMGUI names another version of Dear ImGui, such as 1.91.4.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=tools/report.sh
source "$root/tools/report.sh"
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
# shellcheck source=tools/build.sh
source "$root/tools/build.sh"

# conda-forge's Dear ImGui has a Vulkan back end, so CMake looks for those headers too.
# Its own needs bring GNU libiconv, whose header hides the C library's; the preset links it.
libraries=("imgui=${SHMUP_IMGUI:-1.92}" glfw=3.4 catch2=3 libvulkan-headers)

install_libraries() {
  local prefix=$1 stamp=$1/installed installer
  [[ -f $stamp && $(<"$stamp") == "${libraries[*]}" ]] && return
  installer=$(type -P micromamba mamba conda | head -n 1) || true
  [[ -n $installer ]] || fail 3 "This needs micromamba, mamba or conda on the PATH, to install" \
    "${libraries[*]} from conda-forge. micromamba is a single file: follow \"Micromamba" \
    "Installation\" in the Mamba project's manual, then run this again."
  say "Installing from conda-forge into $prefix: ${libraries[*]}"
  # A package's files keep their old dates, so nothing would be rebuilt against them.
  rm -rf "${prefix%/*}"
  mkdir -p "${prefix%/*}"
  "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "${libraries[@]}" </dev/null >&2 || fail 3 "The libraries could not be installed; the cause is above."
  echo "${libraries[*]}" >"$stamp"
}

folder=$(build_folder newest)
install_missing "${test_packages[@]}" clang
install_libraries "$folder/libraries"
build newest all
ctest --test-dir "$folder" --output-on-failure --no-tests=error -j 2 "$@"
