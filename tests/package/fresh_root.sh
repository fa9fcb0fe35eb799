#!/usr/bin/env bash
# Proves that no install step is hidden. In one new minimal Debian it clones the last commit, and
# runs ./run and ./run package. In another, which never sees the checkout, it tries the packages.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/package/checks.sh
source "$here/checks.sh"

work=$(mktemp -d /var/tmp/shmuplab-fresh.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT
cd "$work"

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

make_roots() {
  local suite mirror
  suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # apt fills it in
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $suite" \
    'Component: main' | sed -n 1p)
  [[ -n $mirror ]] || fail "apt knows no archive for '$suite'."
  expect 0 debootstrap --variant=minbase "$suite" builder "$mirror"
  echo force-unsafe-io >builder/etc/dpkg/dpkg.cfg.d/throwaway
  cp -a builder user
  passed "a minimal Debian $suite"
}

clone_run_and_package() {
  local checkout=${here%/tests/package}
  git -c safe.directory='*' clone --quiet --bare --no-local --single-branch "$checkout" \
    builder/srv/shmuplab.git
  install_inside builder --no-install-recommends git
  expect 0 inside builder 'git clone file:///srv/shmuplab.git && rm -r /var/lib/apt/lists/*'

  # With no display, a bare ./run can only install, build and say that there is none.
  expect 3 inside builder 'cd shmuplab && ./run'
  holds error 'shmuplab: '
  expect 0 inside builder 'cd shmuplab && ./run shot launcher --out ~/launcher.png'
  holds builder/root/launcher.png IEND
  local still_running=124
  expect $still_running inside builder 'cd shmuplab && xvfb-run -n 155 -a timeout 15 ./run'
  passed "git clone, then ./run"

  expect 0 inside builder 'cd shmuplab && ./run package && cmake --install build'
  mkdir user/srv/tests builder/srv/tests
  cp builder/root/shmuplab/build-packages/* user/srv
  passed "./run package"

  cp "$here"/{checks,installed}.sh builder/srv/tests
  rm -r builder/root/shmuplab builder/srv/shmuplab.git
  inside builder '/srv/tests/installed.sh /usr/local/bin/shmuplab commands chapters exercises export'
  passed "cmake --install, with the checkout gone"
}

try_packages() {
  cp "$here"/{checks,installed}.sh user/srv/tests
  install_inside user --no-install-recommends xvfb xauth libgl1
  inside user 'tar -C /opt -xf /srv/*.tar.gz
    /srv/tests/installed.sh /opt/shmuplab-*/bin/shmuplab commands chapters without_compiler'
  passed "the tarball, with only a screen and OpenGL"

  install_inside user --no-install-recommends '/srv/*.deb'
  inside user '/srv/tests/installed.sh shmuplab commands chapters without_compiler'
  passed "the .deb, with only what it depends on"

  expect 0 inside user 'apt-get purge -y shmuplab'
  install_inside user '/srv/*.deb'
  inside user '/srv/tests/installed.sh shmuplab exercises export'
  passed "the .deb, with what it recommends"
}

make_roots
clone_run_and_package
try_packages
