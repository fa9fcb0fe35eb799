#!/usr/bin/env bash
# windows.sh ZIP BUILD-FOLDER: tests the zip under Wine.
# SHMUPLAB_WINDOWS_COMPILER names a folder with a g++.exe, to test the exercises too.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/package/checks.sh
source "$here/checks.sh"
move_to_virtual_screen 152 "$@"

zip=$(readlink -f "$1")
build=$(readlink -f "$2")
work=$(mktemp -d)
# Setting Wine up is slow, so its drive is kept with the build.
export WINEPREFIX=$build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset SHMUPLAB_DATA_DIR CXX WINEPATH
trap 'wineserver --kill || true; rm -rf "$work"' EXIT
cd "$work"
unzip -q -j "$zip" -d 'ソフト 1'
program="$work/ソフト 1/shmuplab.exe"

app() {
  wine "$program" "$@"
}

start_wine() {
  mkdir -p "$WINEPREFIX"
  wineserver --persistent=600
  expect 0 wine cmd /c exit
  rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/shmuplab
}

# eventually WHAT COMMAND...
eventually() {
  local deadline=$((SECONDS + 90))
  until "${@:2}" &>/dev/null; do
    ((SECONDS < deadline)) || fail "Gave up waiting for $1."
    sleep 0.2
  done
}

check_contents() {
  holds 'ソフト 1/THIRD-PARTY.txt' 'Open Font License'
  holds 'ソフト 1/LICENSE.txt' 'Shmup Lab contributors'
  holds "$program" '>UTF-8</activeCodePage>'
  expect 0 x86_64-w64-mingw32-objdump -p "$program"
  holds out 'DLL Name: KERNEL32.dll'
  ! grep 'DLL Name' out | grep -v -i -E ' (advapi32|gdi32|kernel32|msvcrt|ole32|shell32|user32)\.dll' ||
    fail "The program needs those libraries."
  passed "one program, which needs only Windows' own libraries"
}

check_platform_layer() {
  mkdir platform
  (cd platform && expect 0 timeout 120 wine "$build/windows_platform_test.exe")
  passed "files, locks and child processes"
}

check_pipe_and_console() {
  app list --lang ja 2>error | cat >piped
  expect 0 app list --lang ja
  cmp piped out || fail "A pipe and a file got different text."
  # Wine turns a terminal into a console.
  program=$program script --quiet --command "wine \"\$program\" --help --lang ja" console \
    </dev/null >/dev/null
  holds console シューティング
  passed "Japanese reaches a file, a pipe and a console"
}

check_replay() {
  cp "$here/../data/victory_v1.json" 勝利.json
  expect 0 app replay 勝利.json --json
  grep -q -E '"score": ?116740\b' out || fail "The replay ended otherwise: $(<out)"
  passed "a victory recorded on Linux ends with the same score"
}

check_system_language() {
  expect 0 app --help
  holds out 'teaches the maths'
  expect 0 localedef -i ja_JP -f UTF-8 "$work/ja_JP.UTF-8"
  expect 0 env LOCPATH="$work" LC_ALL=ja_JP.UTF-8 wine "$program" --help
  holds out シューティング
  passed "it speaks the system's language"
}

visible_windows() {
  xdotool search --onlyvisible --name . getwindowname %@
}

only_the_app_shows() {
  [[ $(visible_windows) == 'Shmup Lab' ]]
}

has_saved() {
  grep -q -F "$1" "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/shmuplab/progress.json
}

# `start` gives the program a new console, as a double click does.
check_window() {
  wine start /wait /unix "$program" open zigzag --paused &>/dev/null &
  eventually "the window, and no console" only_the_app_shows
  eventually "progress in the user's folder" has_saved zigzag
  expect 0 wine taskkill /im shmuplab.exe
  wait $! || fail "Closing the window gave status $?."
  passed "the window opens with no console, saves progress in %APPDATA%, and closes"
}

check_export() {
  expect 0 app export 私のゲーム
  holds 私のゲーム/CMakeLists.txt add_executable
  passed "the game is exported"
}

start_wine
for check in contents platform_layer commands pipe_and_console system_language chapters replay \
  window without_compiler export page; do
  "check_$check"
done
if [[ -n ${SHMUPLAB_WINDOWS_COMPILER:-} ]]; then
  WINEPATH=$(wine winepath -w "$SHMUPLAB_WINDOWS_COMPILER" 2>/dev/null) check_exercises
else
  echo "not tested: the exercises, as SHMUPLAB_WINDOWS_COMPILER is not set"
fi
