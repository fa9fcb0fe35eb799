#!/usr/bin/env bash
# ./run package: makes the Linux or the Windows packages in build-packages, and tests them.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=tools/report.sh
source "$root/tools/report.sh"
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
# shellcheck source=tools/build.sh
source "$root/tools/build.sh"
# shellcheck source=tools/sources.sh
source "$root/tools/sources.sh"

print_forms() {
  cat <<'END'
  ./run package                make a .deb and a tarball
  ./run package windows        make a zip for Windows
  ./run package test           make the .deb and the tarball, and test them
  ./run package windows test   make the zip, and test it under Wine
  ./run package fresh          as root: clone, build, package and install in a new Debian
END
}

output=$root/build-packages
version=$(sed -n 's/^project(shmuplab VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# A shared game's page is the browser version, so every package has that too.
build_page_template() {
  "$root/tools/web.sh" --build-only
}

# install_build PRESET PREFIX
install_build() {
  cmake --install "$(build_folder "$1")" --strip --prefix "$2" >/dev/null ||
    fail 3 "The build could not be installed; the cause is above."
}

# publish FILE: only a finished package gets its name in the output folder. Prints its path.
publish() {
  mkdir -p "$output"
  mv "$1" "$output/"
  echo "$output/${1##*/}"
}

# The packages of the libraries that PROGRAM is linked to, with their least versions.
linked_packages() (
  cd "$staging"
  mkdir -p debian
  touch debian/control # dpkg-shlibdeps will not start without one
  dpkg-shlibdeps -O "$1" | sed 's/^shlibs:Depends=//'
)

make_deb() {
  local tree=$staging/deb control libraries maintainer
  install_build app "$tree/usr"
  gzip -9n "$tree/usr/share/man/man1/shmuplab.1"
  local docs=$tree/usr/share/doc/shmuplab
  # Slim systems drop every document but this one.
  { cat "$docs/LICENSE" && echo && cat "$docs/THIRD-PARTY.txt"; } >"$docs/copyright"
  rm "$docs/LICENSE" "$docs/THIRD-PARTY.txt"

  control=$(<"$root/packaging/linux/control.in")
  control=${control/@SIZE@/$(du -sk --apparent-size "$tree" | cut -f 1)}
  mkdir "$tree/DEBIAN"
  libraries=$(linked_packages "$tree/usr/bin/shmuplab") ||
    fail 3 "The program is linked to a library that no Debian package holds; see above."
  maintainer="${DEBFULLNAME:-The Shmup Lab contributors} <${DEBEMAIL:-nobody@shmuplab.invalid}>"
  control=${control/@LIBRARIES@/$libraries}
  control=${control/@MAINTAINER@/"$maintainer"}
  control=${control/@ARCHITECTURE@/$(dpkg --print-architecture)}
  echo "${control/@VERSION@/$version}" >"$tree/DEBIAN/control"
  (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

  local file
  file=$staging/shmuplab_${version}_$(dpkg --print-architecture).deb
  dpkg-deb --root-owner-group --build "$tree" "$file" >/dev/null
  deb=$(publish "$file")
}

# The C and C++ runtimes, X11 and OpenGL stay the system's own: its graphics driver needs them so.
make_tarball() {
  local name library path
  name=shmuplab-$version-linux-$(uname -m)
  install_build app "$staging/$name"
  install -m 644 "$root/packaging/linux/README.txt" "$staging/$name"
  while read -r library _ path _; do
    case $library in
      libglfw.* | libfmt.* | libmd4c.* | libgif.* | libpugixml.* | libstb.* | libimgui.*)
        install -D -m 644 "$path" "$staging/$name/lib/shmuplab/$library"
        ;;
    esac
  done < <(ldd "$staging/$name/bin/shmuplab")
  tar -C "$staging" --sort=name --owner=0 --group=0 --numeric-owner -czf "$staging/$name.tar.gz" "$name"
  tarball=$(publish "$staging/$name.tar.gz")
}

package_linux() {
  install_missing "${app_packages[@]}" dpkg-dev
  build app shmuplab
  build_page_template
  umask 022
  make_tarball
  echo "$tarball"
  if command -v dpkg-shlibdeps >/dev/null; then
    make_deb
    echo "$deb"
  else
    say "There is no dpkg-dev here, so there is no .deb."
  fi
}

package_windows() {
  local name=shmuplab-$version-windows-x64
  install_missing "${cross_packages[@]}" python3-glad g++-mingw-w64-x86-64-posix zip
  fetch_sources imgui md4c giflib pugixml glfw3
  build windows shmuplab
  build_page_template
  install_build windows "$staging/$name"
  sed -i 's/$/\r/' "$staging/$name"/*.txt
  (cd "$staging" && zip -q -9 -X -r "$name.zip" "$name")
  zip=$(publish "$staging/$name.zip")
  echo "$zip"
}

test_linux() {
  package_linux
  [[ -n ${deb:-} ]] || fail 3 "The test needs the .deb."
  install_missing "${screen_packages[@]}" make desktop-file-utils groff-base
  "$root/tests/package/linux.sh" "$deb" "$tarball"
}

test_windows() {
  package_windows
  install_missing "${screen_packages[@]}" wine wine64 unzip xdotool locales \
    libgl1 libglx-mesa0 libgl1-mesa-dri
  build windows windows_platform_test
  "$root/tests/package/windows.sh" "$zip" "$(build_folder windows)"
}

test_fresh_root() {
  install_missing debootstrap git
  "$root/tests/package/fresh_root.sh"
}

staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

case $* in
  '' | linux) package_linux ;;
  windows) package_windows ;;
  test | 'linux test') test_linux ;;
  'windows test') test_windows ;;
  fresh) test_fresh_root ;;
  -h | --help) print_forms ;;
  *) fail 2 "'package $*' is not one of these:"$'\n'"$(print_forms)" ;;
esac
