#!/usr/bin/env bash
# Proves that no install step is hidden. In one new minimal Debian it clones the last commit, and
# runs ./run and ./run package. In another, which never sees the checkout, it tries the packages.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/fresh/roots.sh
source "$here/../fresh/roots.sh"

package_and_install() {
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

make_root builder
cp -a builder user
clone_and_run builder
package_and_install
try_packages
