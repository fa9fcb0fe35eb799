#include "common/ui/theme.h"

#include <vector>

#include "common/ui/rich_text.h"
#include "tests/support/catch.h"

namespace shmup::ui {

TEST_CASE("all text has a contrast of at least 4.5 to 1, in both themes") {
  CHECK(contrast({0x000000}, {0xffffff}) == Approx(21));
  const bool light = GENERATE(false, true);
  const Theme theme = light ? light_theme() : Theme();
  CHECK(theme.is_light() == light);
  std::vector<Colour> inks = {theme.text, theme.muted,   theme.accent, theme.good,
                              theme.bad,  theme.keyword, theme.number};
  inks.insert(inks.end(), theme.hues.begin(), theme.hues.end());
  for (const Colour ground : {theme.window, theme.pane, theme.card, theme.scene, theme.button}) {
    for (const Colour ink : inks) {
      CAPTURE(ground.rgb, ink.rgb);
      CHECK(contrast(ink, ground) >= 4.5);
    }
  }
  CHECK(contrast(theme.text, theme.button_hover) >= 4.5);
  CHECK(contrast(theme.on_primary, theme.primary) >= 4.5);
  CHECK(contrast(theme.on_primary, theme.primary_hover) >= 4.5);
}

TEST_CASE("a lesson calls a colour what the theme shows") {
  const lesson::RichText text = {{"the white line 白い弾は面白い"}};
  CHECK(in_theme(light_theme(), text)[0].text == "the black line 黒い弾は面白い");
  CHECK(in_theme(Theme(), text)[0].text == text[0].text);
}

}  // namespace shmup::ui
