#!/usr/bin/env bash
# ./run web: builds the browser version as a static folder, and serves or tests it.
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
# shellcheck source=tools/virtual_screen.sh
source "$root/tools/virtual_screen.sh"

web_packages=("${cross_packages[@]}" emscripten libharfbuzz-bin esbuild)
folder=$(build_folder web)
site=$folder/site
# The desktop app looks for it beside itself. The tests read it too.
export SHMUPLAB_PAGE_TEMPLATE
SHMUPLAB_PAGE_TEMPLATE=$(build_folder app)/game_page.template

print_usage() {
  cat <<'END'
./run web builds the browser version into build-web/site, and the template of a shared game's page.

  ./run web [--port N]    then serve it to this computer alone (port 8000; 0 picks a free one)
  ./run web --build-only  and stop there; any web server can publish the folder
  ./run web test [NAME]   then test it in headless Chromium: all tests, or those named NAME
  ./run web firefox       then run the main test and the offline ones in Firefox
END
}

build_program() {
  command -v em-config >/dev/null || fail 3 "This needs Emscripten (Debian: emscripten)."
  fetch_sources imgui md4c giflib pugixml glfw3
  # Emscripten's tools need Debian's acorn, which a node from elsewhere does not look for.
  export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
  EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT) build web shmuplab
}

# The app's folder is named after its contents, so that no cache can mix two versions.
assemble_site() {
  install_from_npm fflate --omit=dev
  local shrink=(esbuild --minify --format=esm --log-level=error)
  "${shrink[@]}" "$folder/shmuplab.js" --outdir="$folder/shrunk"
  (cd "$root" && "${shrink[@]}" --bundle --outfile="$folder/shrunk/fflate.js" <web/fflate.d.ts)
  local parts=("$root"/web/*.{js,css} "$folder"/shrunk/{shmuplab,fflate}.js "$folder/shmuplab.wasm"
    "$root/assets/sprites/icon.png")
  local app
  # These are only in the frame of a game's page. Its words are in the program too.
  local framed=("$root"/{web/index.html,packaging/THIRD-PARTY.txt,tools/site/game_page.mjs})
  app=app-$(cat "${parts[@]}" "$root"/web/games/*.js "${framed[@]}" | cksum | cut -d ' ' -f 1)
  rm -rf "$site"/app-* "$site/lessons"
  mkdir -p "$site/$app/games"
  cp "${parts[@]}" "$site/$app"
  cp "$root"/web/games/*.js "$site/$app/games"
  cp "$root/packaging/THIRD-PARTY.txt" "$root"/web/install/{manifest.json,*.png} "$site"
  "$root/tools/lessons.sh" "$site/lessons" >&2
  sed -e "s/@APP@/$app/g" -e "s/@PROGRAM_BYTES@/$(($(wc -c <"$folder/shmuplab.wasm")))/" \
    "$root/web/index.html" | "$(build_folder app)/shmuplab_site" --app-page >"$site/index.html"
  node "$root/tools/site/game_page.mjs" "$site" "$app" "$SHMUPLAB_PAGE_TEMPLATE"
  node "$root/tools/site/offline.mjs" "$site" "$app"
}

test_in_firefox() {
  install_from_npm ws
  local name
  for name in "a link, a slider and a formula" offline:; do
    SHMUPLAB_BROWSER=firefox on_virtual_screen 1600x1200 node "$root/tests/web/run.mjs" "$site" "$name"
  done
}

job=serve
port=8000
while (($# > 0)); do
  case $1 in
    --build-only) job=build ;;
    firefox) job=firefox ;;
    --port=*) port=${1#*=} ;;
    --port)
      (($# > 1)) || fail 2 "--port needs a number."
      port=$2
      shift
      ;;
    test)
      job='test'
      shift
      break
      ;;
    -h | --help)
      print_usage
      exit
      ;;
    *) fail 2 "'web' does not take '$1'; see ./run web --help." ;;
  esac
  shift
done
if [[ ! $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
  fail 2 "--port must be a whole number from 0 to 65535, but got '$port'."
fi

if [[ $job == test && -z ${SHMUPLAB_CHROMIUM:-} ]]; then web_packages+=(chromium); fi
if [[ $job == firefox ]]; then web_packages+=("${screen_packages[@]}"); fi
if [[ $job == firefox && -z ${SHMUPLAB_FIREFOX:-} ]]; then web_packages+=(firefox-esr); fi
announce_first_build "$folder/shmuplab.wasm" 360
install_missing "${web_packages[@]}"
build_program
assemble_site
case $job in
  build) say "The site is in $site." ;;
  serve) exec node "$root/tools/serve.mjs" "$site" "$port" ;;
  # Chromium opens a file with a Japanese name only in a UTF-8 locale.
  test) LC_ALL=C.UTF-8 exec node "$root/tests/web/run.mjs" "$site" "$@" ;;
  firefox) test_in_firefox ;;
esac
