# shellcheck shell=bash
# New minimal Debians, in a folder that is the caller's working one until it ends.
# shellcheck source=tests/package/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/../package/checks.sh"

((EUID == 0)) || {
  echo "run: Only root can make and enter a new Debian. Try it with sudo." >&2
  exit 3
}

checkout=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
own_suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
work=$(mktemp -d /var/tmp/shmuplab-fresh.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT
cd "$work" || exit

# inside ROOT SCRIPT: its mounts and its processes end with it.
inside() {
  unshare --pid --fork --kill-child --mount-proc="$1/proc" chroot "$1" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive \
    CMAKE_BUILD_PARALLEL_LEVEL="${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    bash -e -c "cd && $2; exit" </dev/null # as process 1, xvfb-run would wait for ever
}

# install_inside ROOT APT-ARGUMENTS...
install_inside() {
  expect 0 inside "$1" "apt-get update && apt-get install -y ${*:2}"
}

# make_root ROOT [SUITE]
make_root() {
  local suite=${2:-$own_suite} mirror
  # shellcheck disable=SC2016 # apt fills it in
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $own_suite" \
    'Component: main' | sed -n 1p)
  [[ -n $mirror ]] || fail "apt knows no archive for '$own_suite'."
  expect 0 debootstrap --variant=minbase "$suite" "$1" "$mirror"
  echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/throwaway"
  # Behind a proxy, npm needs the certificates that this machine has been given.
  [[ ! -d /usr/local/share/ca-certificates ]] ||
    cp -r --parents /usr/local/share/ca-certificates "$1"
  passed "a minimal Debian $suite"
}

# clone_and_run ROOT: leaves the last commit in its ~/shmuplab.
clone_and_run() {
  git -c safe.directory='*' clone --quiet --bare --no-local --single-branch "$checkout" \
    "$1/srv/shmuplab.git"
  install_inside "$1" --no-install-recommends git
  expect 0 inside "$1" 'git clone file:///srv/shmuplab.git && rm -r /var/lib/apt/lists/*'

  # With no display, a bare ./run can only install, build and say that there is none.
  expect 3 inside "$1" 'cd shmuplab && ./run'
  holds error 'The first build takes about'
  holds error 'shmuplab: '
  expect 0 inside "$1" 'cd shmuplab && ./run shot launcher --out ~/launcher.png'
  holds "$1/root/launcher.png" IEND
  local still_running=124
  expect $still_running inside "$1" 'cd shmuplab && xvfb-run -n 155 -a timeout 15 ./run'
  passed "git clone, then ./run"
}
