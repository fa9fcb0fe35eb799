# shellcheck shell=bash
# Part of ./run: the packages that each job needs, and their installation.
: "${root:?}"

app_packages=(
  g++ cmake ninja-build pkg-config
  libimgui-dev libglfw3-dev python3-glad libstb-dev libmd4c-dev libgif-dev libpugixml-dev
  libcli11-dev nlohmann-json3-dev libfmt-dev libopenal-dev
  fonts-inter fonts-jetbrains-mono fonts-mplus
  libgl1 libglx-mesa0 libgl1-mesa-dri
)
screen_packages=(xvfb xauth)
# shellcheck disable=SC2034 # used by the other parts
{
  test_packages=("${app_packages[@]}" "${screen_packages[@]}" catch2 libbox2d-dev xdotool openbox)
  lint_packages=("${test_packages[@]}" clang-format clang-tidy shellcheck)
}

# Prints those of the packages that are not installed, each once. Without dpkg, that is all of them.
missing_packages() {
  local installed package
  installed=$(dpkg-query -W -f '${Package}=${db:Status-Status} ' "$@" 2>/dev/null) || true
  for package; do
    [[ " $installed" == *" $package=installed "* ]] && continue
    printf '%s ' "$package"
    installed+="$package=installed "
  done
}

install_with_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=120)
  local install=(install --no-install-recommends --no-remove "$@")
  if ((EUID != 0)); then
    sudo true || return
    apt=(sudo "${apt[@]}")
  fi
  # A new machine has no package lists, and old lists name files that are gone.
  if apt-get --simulate "${install[@]}" &>/dev/null && "${apt[@]}" "${install[@]}"; then
    return
  fi
  # One unreachable source need not be the one that has these packages.
  "${apt[@]}" update || true
  "${apt[@]}" "${install[@]}"
}

# It never stops the run: what dpkg lacks may have been installed in another way.
install_missing() {
  local missing
  read -r -a missing <<<"$(missing_packages "$@")"
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get >/dev/null; then
    # Nothing can be checked here, so a built app is the sign that its packages are present.
    [[ $* == "${app_packages[*]}" && -x $root/build/shmuplab ]] && return 0
    say "There is no apt here. Install your system's equivalents of: ${missing[*]}"
  elif ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
  else
    say "Installing with apt: ${missing[*]}"
    install_with_apt "${missing[@]}" </dev/null >&2 && return 0
    say "These could not be installed: ${missing[*]}"
  fi
  say "Trying to go on anyway."
}

# install_from_npm PACKAGE [NPM OPTIONS]: installs package-lock.json, unless PACKAGE is up to date.
install_from_npm() {
  [[ -d $root/node_modules/$1 && ! $root/package-lock.json -nt $root/node_modules/.package-lock.json ]] &&
    return
  # A Node.js from elsewhere brings its own, and Debian's would replace it.
  command -v npm >/dev/null || install_missing npm
  say "Installing with npm: $1"
  npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error "${@:2}" \
    </dev/null >&2 || fail 3 "npm could not install $1; the cause is above."
}
