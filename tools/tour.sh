#!/usr/bin/env bash
# Films the app on a virtual screen, and makes docs/figures/tour.gif from the frames.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=tools/report.sh
source "$root/tools/report.sh"
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
# shellcheck source=tools/build.sh
source "$root/tools/build.sh"
# shellcheck source=tools/virtual_screen.sh
source "$root/tools/virtual_screen.sh"

most_bytes=1500000

# An argument names a shmuplab_docs that is already built.
docs_tool=${1:-$(build_folder test)/shmuplab_docs}
install_missing "${test_packages[@]}" imagemagick gifsicle
(($# > 0)) || build test shmuplab_docs

frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
on_virtual_screen 1600x1000 "$docs_tool" --tour "$frames"

# One palette for a whole scene, and no dithering, keep what stands still out of later frames.
for scene in 1 2 3 4; do
  convert "$frames/$scene"-??0.png -append +dither -colors 128 -unique-colors "$frames/palette.png"
  mogrify -format gif +dither -remap "$frames/palette.png" "$frames/$scene"-*.png
done
gifsicle --optimize=3 --lossy=30 --delay 10 --loopcount --no-warnings "$frames"/?-*.gif \
  --output "$frames/tour.gif"

bytes=$(wc -c <"$frames/tour.gif")
((bytes <= most_bytes)) || fail 1 "The picture has $bytes bytes; the limit is $most_bytes."
mv "$frames/tour.gif" "$root/docs/figures/tour.gif"
say "Wrote docs/figures/tour.gif: $bytes bytes."
