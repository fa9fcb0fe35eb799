# shellcheck shell=bash
# Part of ./run: formatting and static checks.
: "${root:?}" "${lint_packages:?}"

# our_files FIND-TESTS...: the matching files, outside build folders and hidden folders but .ci.
our_files() {
  find . -type d \( -path ./build -o -path './build-*' -o -name node_modules \
    -o -name '.?*' ! -name .ci \) -prune \
    -o -type f \( "$@" \) -print0
}

# Learners read these files in the app's narrow code pane and editor.
is_taught() {
  [[ $1 =~ /(templates/studio/(examples|scenes)|docs/sample)/ ]] ||
    { [[ $1 == ./chapters/* ]] && compgen -G "${1%/*}/*.md" >/dev/null; } ||
    [[ $1 =~ /chapters/[^/]+/(logic[^/]*|bugs\.cpp)$ && $1 != *_test.cpp ]]
}

run_clang_format() (
  cd "$root" || exit
  local file taught=() others=() status=0
  while IFS= read -r -d '' file; do
    if is_taught "$file"; then taught+=("$file"); else others+=("$file"); fi
  done < <(our_files -name '*.cpp' -o -name '*.h')
  clang-format "$@" "${others[@]}" || status=1
  if ((${#taught[@]} > 0)); then
    clang-format --style=file:tools/taught.clang-format "$@" "${taught[@]}" || status=1
  fi
  exit "$status"
)

run_shellcheck() (
  cd "$root" || exit
  our_files -name '*.sh' -o -name run | xargs -0 shellcheck --external-sources
)

run_eslint() (
  cd "$root" && node_modules/.bin/eslint --max-warnings 0 .
)

# tsc reads whatever a checked file imports, so its reports on the unchecked files are dropped.
run_tsc() (
  cd "$root" || exit
  local report
  report=$(node_modules/.bin/tsc --pretty false 2>&1) && return
  awk 'NR == FNR { unchecked[$0]; next }
    !/^ / { split($0, place, "("); wanted = !(place[1] in unchecked) }
    wanted { print; found = 1 }
    END { exit found }' tools/unchecked_scripts.txt - <<<"$report"
)

# The compile database's entries that hold our code, the unity files with most sources first.
tidy_units() {
  local folder=$1 unit sources
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$folder/compile_commands.json" | sort -u |
    while IFS= read -r unit; do
      if [[ $unit != */build-lint/* ]]; then
        echo "1 $unit"
      elif [[ $unit == */Unity/* ]]; then
        sources=$(grep '^#include' "$unit" | grep -c -v /build-lint/) || continue
        echo "$sources $unit"
      fi
    done | sort -n -r | cut -d ' ' -f 2-
}

# Most of clang-tidy's time goes on the standard headers, once for each run. So units that have no
# names in common are read together. Prints one run on each line, with tabs between its arguments.
tidy_runs() {
  local unit group order=()
  local -A runs=()
  while IFS= read -r unit; do
    case $unit in
      */common/CMakeFiles/shmup_*.dir/*) group=layers ;;
      */common/CMakeFiles/*_test.dir/* | */chapters_test.dir/*) group=unit_tests ;;
      */shmup_chapters.dir/* | */shmuplab.dir/*) group=chapters ;;
      */window_test.dir/* | */whole_course_test.dir/* | */screens_test.dir/* | */exercises_test.dir/* | */workbook_test.dir/*) group=app_tests ;;
      */tools/site/*) group=site ;;
      *) group=$unit ;;
    esac
    [[ -v runs[$group] ]] || order+=("$group")
    # The unit that sees most of the others lends the run its flags.
    case $unit in
      */shmup_app.dir/* | */chapters_test.dir/* | */shmup_chapters.dir/*/unity_0_* | */window_test.dir/* | */site_test.dir/* | "$group")
        runs[$group]+=$unit$'\t'
        ;;
      *) runs[$group]+=--extra-arg=-include$unit$'\t' ;;
    esac
  done < <(tidy_units "$1")
  [[ -v runs[layers] ]] || fail 1 "The compile database in $1 lacks our files."
  for group in "${order[@]}"; do printf '%s\n' "${runs[$group]}"; done
}

run_clang_tidy() {
  local folder runs
  folder=$(build_folder lint)
  runs=$(tidy_runs "$folder") || return
  # Each run counts the warnings that it hides in system headers, even with --quiet.
  # shellcheck disable=SC2016 # the inner shell expands them
  tr '\n' '\0' <<<"$runs" |
    xargs -0 -n 1 -P "$(job_count)" bash -c 'IFS=$'"'\t'"'; set -f
      exec clang-tidy --quiet -p "$0" --extra-arg=-DGLFW_INCLUDE_NONE \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-unused-command-line-argument $1' "$folder" 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
}

format() {
  install_missing clang-format
  run_clang_format -i
}

lint() {
  install_missing "${lint_packages[@]}"
  say "Checking the format."
  run_clang_format --dry-run --Werror || fail 1 "The format differs; ./run format mends it."
  say "Running shellcheck."
  run_shellcheck || fail 1 "shellcheck found the problems above."
  say "Running ESLint and tsc."
  install_from_npm eslint
  run_eslint || fail 1 "ESLint found the problems above."
  run_tsc || fail 1 "tsc found the problems above."
  say "Running clang-tidy."
  build lint glad # the only generated header that our code includes
  run_clang_tidy || fail 1 "clang-tidy found the problems above."
}
