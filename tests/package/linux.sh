#!/usr/bin/env bash
# linux.sh DEB TARBALL: unpacks both outside the checkout, and tests what they hold.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/package/checks.sh
source "$here/checks.sh"

deb=$(readlink -f "$1")
tarball=$(readlink -f "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
dpkg-deb --extract "$deb" deb
mkdir 'ソフト 1'
tar -x --strip-components=1 -C 'ソフト 1' -f "$tarball"
unpacked="$work/ソフト 1"

check_contents() {
  local prefix name
  for prefix in deb/usr "$unpacked"; do
    expect 0 desktop-file-validate "$prefix/share/applications/shmuplab.desktop"
    holds "$prefix/share/icons/hicolor/32x32/apps/shmuplab.png" IEND
    holds "$prefix/share/icons/hicolor/256x256/apps/shmuplab.png" IEND
    cat "$prefix"/share/doc/shmuplab/* >licences
    for name in 'Shmup Lab contributors' 'Open Font License' 'Dear ImGui' GLFW; do
      holds licences "$name"
    done
    ! grep -q -F "${here%/tests/package}/common" "$prefix/bin/shmuplab" ||
      fail "$prefix/bin/shmuplab names the checkout."
  done
  passed "both hold a desktop entry, icons and licences"
}

check_dependencies() {
  expect 0 dpkg-deb --field "$deb" Depends
  holds out libglfw3
  ! grep -E -e '-dev|g\+\+' out || fail "The .deb depends on a build tool."
  expect 0 ldd "$unpacked/bin/shmuplab"
  local system='lib(c|m|dl|pthread|stdc\+\+|gcc_s|X[a-z0-9]+|xcb|bsd|md)\.so'
  ! grep -F '=>' out | grep -v -F "$unpacked" | grep -v -E "$system" ||
    fail "The tarball lacks those libraries."
  passed "neither needs a development package"
}

check_manual_page() {
  local commands command option
  zcat deb/usr/share/man/man1/shmuplab.1.gz >page.1
  expect 0 groff -man -ww -Tascii -P-cbou page.1
  [[ ! -s error ]] || fail "groff warns: $(<error)"
  mv out page
  expect 0 deb/usr/bin/shmuplab --help --lang en
  commands=$(sed -n -E '/^Subcommands/I,$s/^  ([a-z-]+)  .*/\1/p' out)
  [[ $commands == *trace* ]] || fail "The help lists no commands: $(<out)"
  for command in $commands; do
    grep -q -E "^ +$command " page || fail "The manual page lacks the command $command."
    expect 0 deb/usr/bin/shmuplab "$command" --help --lang en
    while read -r option; do holds page "$option"; done < <(grep -o -E -e '--[a-z]+' out)
  done
  passed "the manual page has every command and option"
}

check_without_template() {
  rm "$unpacked/share/shmuplab/game_page.template"
  printf '#include "shmup.h"\nvoid update() {}\nvoid draw() {}\n' >game.cpp
  expect 3 "$unpacked/bin/shmuplab" share game.cpp --out game.html --lang en
  holds error game_page.template
  [[ ! -e game.html ]] || fail "A page was written with no template."
  passed "without the page's template, share says how to get it"
}

check_contents
check_dependencies
check_manual_page
"$here/installed.sh" "$work/deb/usr/bin/shmuplab" commands page
"$here/installed.sh" "$unpacked/bin/shmuplab" chapters exercises export page
check_without_template
