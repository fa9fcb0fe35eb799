# shellcheck shell=bash
# Part of ./run: configures and builds a preset of CMakePresets.json, silently when it is up to date.
: "${root:?}"

build_folder() {
  case $1 in
    app | test) echo "$root/build" ;;
    *) echo "$root/build-$1" ;;
  esac
}

# In bytes: the least of what the machine has free and what a container allows.
usable_memory() {
  {
    awk '/^MemAvailable:/ { printf "%.0f\n", $2 * 1024 }' /proc/meminfo
    cat /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes
  } 2>/dev/null | grep -E '^[0-9]+$' | sort -n | head -n 1
}

# One job for each core, as far as each can have 1 GiB.
job_count() {
  if [[ -n ${CMAKE_BUILD_PARALLEL_LEVEL:-} ]]; then
    echo "$CMAKE_BUILD_PARALLEL_LEVEL"
    return
  fi
  local jobs memory
  jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  memory=$(usable_memory) || true
  if [[ -n $memory ]] && ((memory >> 30 < jobs)); then jobs=$((memory >> 30)); fi
  echo $((jobs > 0 ? jobs : 1))
}

# announce_first_build PRODUCT CPU-SECONDS: the seconds are those of a modest laptop.
announce_first_build() {
  [[ ! -e $1 ]] || return 0
  local jobs
  jobs=$(job_count)
  # The largest files keep more than eight cores from helping.
  ((jobs <= 8)) || jobs=8
  say "The first build takes about $((($2 / jobs + 59) / 60)) min on this computer," \
    "once any missing packages are in. Later ones take seconds."
}

# CMake refuses a cache from another generator, or one that moved here with the repository.
drop_foreign_cache() {
  local cache=$1/CMakeCache.txt
  [[ -f $cache ]] || return 0
  if ! grep -qx 'CMAKE_GENERATOR:INTERNAL=Ninja' "$cache" ||
    [[ ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $root ]]; then
    rm -rf "$cache" "$1/CMakeFiles"
  fi
}

# configure PRESET FOLDER
configure() {
  local stamp=$2/configured-preset wanted=$1${SHMUP_STRICT:-} log
  drop_foreign_cache "$2"
  if [[ -f $2/CMakeCache.txt && -f $2/build.ninja && -f $stamp && $(<"$stamp") == "$wanted" &&
    ! $2/CMakeCache.txt -nt $stamp && ! $root/CMakePresets.json -nt $stamp ]]; then
    return
  fi
  rm -f "$stamp"
  if ! log=$(cmake -S "$root" --preset "$1" 2>&1); then
    printf '%s\n' "$log" >&2
    fail 3 "CMake could not set up the build; the cause is above."
  fi
  echo "$wanted" >"$stamp"
}

without_idle_lines() {
  grep --line-buffered -a -v -e 'Re-checking globbed directories' -e '^ninja: no work to do' || true
}

# build PRESET TARGET...
build() (
  folder=$(build_folder "$1")
  mkdir -p "$folder" || fail 3 "The build needs to write to $folder."
  exec </dev/null 9<"$folder"
  # Two runs at once would spoil each other's build.
  if command -v flock >/dev/null && ! flock --timeout 5 9; then
    say "Waiting for another build in $folder."
    flock 9
  fi
  configure "$1" "$folder"
  cmake --build "$folder" --parallel "$(job_count)" --target "${@:2}" 2>&1 9<&- |
    without_idle_lines >&2 || fail 3 "The build failed; the cause is above."
)
