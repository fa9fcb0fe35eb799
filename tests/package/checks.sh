# shellcheck shell=bash
# What a packaged program must do on every system. The caller defines `app`, which runs it, and
# works in an empty folder.

fail() {
  printf 'FAILED: %s\n' "$*" >&2
  exit 1
}

passed() {
  printf 'ok: %s\n' "$*"
}

# expect STATUS COMMAND...: leaves what it printed in the files `out` and `error`.
expect() {
  local status=0
  "${@:2}" >out 2>error </dev/null || status=$?
  ((status == $1)) || fail "'${*:2}' exited with $status, not $1: $(cat out error)"
}

# holds FILE TEXT
holds() {
  grep -q -a -F -e "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

# Starts the calling script again on a virtual screen of its own, unless it is on one.
# move_to_virtual_screen FIRST-DISPLAY ARGUMENTS...
move_to_virtual_screen() {
  [[ -z ${SHMUPLAB_ON_TEST_SCREEN:-} ]] || return 0
  SHMUPLAB_ON_TEST_SCREEN=1 exec env -u WAYLAND_DISPLAY \
    xvfb-run -n "$1" -a -s '-screen 0 1280x720x24 -noreset' "$0" "${@:2}"
}

check_commands() {
  expect 0 app eval zigzag_y base_y=240 amplitude=50 angle_deg=90 --lang en
  holds out 'sin(θ)'
  grep -q -x 'value  *290' out || fail "eval did not give 290 on a line that ends in LF."
  expect 0 app eval zigzag_y base_y=２４０ amplitude=５０ angle_deg=９０ --lang ja
  holds out 290
  expect 0 app check circles_hit --expr 'hypot(x1 - x0, y1 - y0) <= r0 + r1'
  expect 1 app check circles_hit --expr 'x0 * x1 < r0'
  expect 2 app trace ない章 --ticks 1 --lang en
  holds error ない章
  [[ ! -s out ]] || fail "An error went to standard output."
  passed "commands print UTF-8, and exit with 0, 1 and 2"
}

check_chapters() {
  local chapter chapters
  mkdir '図 1'
  expect 0 app list --lang en
  mapfile -t chapters < <(sed -n -E 's/^ ?([0-9]+) .*/\1/p' out)
  ((${#chapters[@]} >= 13)) || fail "Only ${#chapters[@]} chapters are listed."
  for chapter in "${chapters[@]}"; do
    expect 0 app trace "$chapter" --ticks 60
    (($(wc -l <out) == 62)) || fail "Chapter $chapter did not print a header and 61 ticks."
    expect 0 app shot "$chapter" --tick 60 --size 640x360 --lang ja --out "図 1/第$chapter章.png"
    holds "図 1/第$chapter章.png" IEND
  done
  (($(cksum '図 1'/* | cut -d ' ' -f 1 | sort -u | wc -l) == ${#chapters[@]})) ||
    fail "Two chapters drew the same picture."
  passed "all ${#chapters[@]} chapters run and draw, into a Japanese path"
}

check_page() {
  printf '#include "shmup.h"\n// </script> 波\nvoid update() {}\nvoid draw() {}\n' >'波&.cpp'
  expect 0 app share '波&.cpp' --out ページ.html
  holds ページ.html '<title>波&amp;</title>'
  holds ページ.html '// \u003c/script> 波'
  local bytes
  bytes=$(wc -c <ページ.html)
  ((bytes > 3000000 && bytes <= 6000000)) || fail "The page has $bytes bytes."
  passed "a game is written as one page"
}

write_answers() {
  mkdir -p 答え
  local start='bool circles_hit(double x0, double y0, double r0, double x1, double y1, double r1)'
  printf '#include <cmath>\n%s { return std::hypot(x1 - x0, y1 - y0) <= r0 + r1; }\n' "$start" \
    >答え/正しい.cpp
  echo "$start { return x1 - x0 < r0 + r1; }" >答え/違う.cpp
}

check_without_compiler() {
  write_answers
  expect 0 app check circles_hit --file 答え/正しい.cpp --lang en
  holds out "own C++"
  expect 1 app check circles_hit --file 答え/違う.cpp --lang en
  passed "without a compiler, the app's own C++ checks an exercise, and says so"
}

check_exercises() {
  write_answers
  expect 0 app exercises 練習
  expect 1 app check circles_hit --file "$(find 練習 -name '*circles_hit.cpp')" --json
  holds out counterexample
  expect 0 app check circles_hit --file 答え/正しい.cpp
  expect 1 app check circles_hit --file 答え/違う.cpp --json
  holds out counterexample
  passed "exercises are written, compiled and judged"
}
