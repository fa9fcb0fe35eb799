# shellcheck shell=bash
# Part of ./run: the sources of the libraries that a build for another system has to compile.
# They come from the archives that apt already uses, and apt's own settings are left as they are.
: "${root:?}"

library_sources=$root/build-sources

# The libraries that are only headers, and the fonts, are the same for every system.
# shellcheck disable=SC2034 # used by the scripts that source this one
cross_packages=(
  cmake ninja-build xz-utils
  libstb-dev libcli11-dev nlohmann-json3-dev libfmt-dev
  fonts-inter fonts-jetbrains-mono fonts-mplus
)

# write_source_lists FOLDER: a deb-src twin of each of the machine's deb entries.
write_source_lists() {
  local main parts list
  eval "$(apt-config shell main Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
  for list in "$main" "$parts"/*.list; do
    [[ ! -f $list ]] || sed -n -E 's/^[[:space:]]*deb[[:space:]]/deb-src /p' "$list"
  done >"$1/one-line.list"
  for list in "$parts"/*.sources; do
    [[ ! -f $list ]] || sed -E 's/^Types:.*/Types: deb-src/I' "$list" >"$1/${list##*/}"
  done
}

# fetch_sources PACKAGE...: unpacks each source package's upstream code, once, as build-sources/PACKAGE.
fetch_sources() (
  local package missing=() work apt
  mkdir -p "$library_sources" || fail 3 "The build needs to write to $library_sources."
  exec 9<"$library_sources"
  if command -v flock >/dev/null; then flock 9; fi
  for package; do
    [[ -d $library_sources/$package ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  command -v apt-get >/dev/null ||
    fail 3 "There is no apt here. Unpack the sources of ${missing[*]} into folders of those" \
      "names in $library_sources."

  say "Fetching with apt the sources of: ${missing[*]}"
  work=$(mktemp -d "$library_sources/fetching.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work/parts" "$work/lists/partial" "$work/cache"
  write_source_lists "$work/parts"
  apt=(apt-get -q -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache"
    -o "APT::Sandbox::User=$(id -un)")
  # An archive without sources need not be the one that has these.
  "${apt[@]}" update &>"$work/log" || true
  for package in "${missing[@]}"; do
    mkdir -p "$work/$package/code"
    if ! (cd "$work/$package" && "${apt[@]}" source --only-source --tar-only "$package" &&
      tar -x --no-same-owner --strip-components=1 -C code -f ./*.orig.tar.*z) &>>"$work/log"; then
      cat "$work/log" >&2
      fail 3 "The source of $package could not be fetched; the cause is above."
    fi
    mv "$work/$package/code" "$library_sources/$package"
  done
)
