#include "common/app/studio/share_dialog.h"

#include <algorithm>

#include "common/app/share/game_link.h"
#include "common/app/share/game_page.h"
#include "common/platform/window/host.h"
#include "common/sim/time_limit.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {

std::vector<ShareDialog::Offer> ShareDialog::offers(ui::Ui& ui, const studio::Game& game,
                                                    const studio::GamePlay& play) {
  std::vector<Offer> all;
  all.push_back({"page", [&] {
                   try {
                     saver_.start(ui, "share.page", game.name + ".html", game_page(game));
                   } catch (const platform::Unavailable& lacking) {
                     throw BadInput(lacking.message);
                   }
                 }});
  if (can_link_to_games()) {
    all.push_back({"link", [&] {
                     const std::string link = game_link(game);
                     ui.copy_to_clipboard(link);
                     ui.news = Message{
                         is_on_this_computer(link) ? "share_link.only_here" : "share_link.copied",
                         {std::to_string(link.size())}};
                   }});
  }
  all.push_back({"clip", [&] {
                   clip_.emplace(Clip::of_last_seconds(play));
                   clip_name_ = game.name + ".gif";
                 }});
  all.push_back(
      {"source", [&] { saver_.start(ui, "share.source", game.name + ".cpp", game.source); }});
  all.push_back({"project", [&] { ui.asked_for = "export.menu.studio"; }});
  return all;
}

bool ShareDialog::keep(ui::Ui& ui) {
  if (!clip_) return false;
  const bool went_well = ui.notices.noting_refusal(ui::Topic::files, [&] {
    if (!clip_->film(ui, sim::time_limit(std::chrono::milliseconds(30)))) return;
    saver_.start(ui, "share.clip", clip_name_, clip_->take_gif());
    clip_.reset();
  });
  if (!went_well) clip_.reset();
  return true;
}

bool ShareDialog::draw(ui::Ui& ui, const OpenGame& open, const studio::GamePlay& play) {
  if (saver_.asking()) {
    ui.notices.noting_refusal(ui::Topic::files, [&] { saver_.draw(ui); });
    return true;
  }
  const ui::Dialog dialog(ui, {700, 520}, ui.tr("share.title", {open.game().name}));
  ui::ScrollArea scroll(ui, "share", dialog.body(), ui::Scrolling::by_focus);
  const double room = dialog.page().w;
  Vec2 at = {dialog.page().x, scroll.origin().y};
  const auto say = [&](const std::string& words, ui::Colour ink) {
    at.y = ui::Paragraph(ui, words, ui::note_font(ui), room).draw(at, ink) + 8;
  };
  if (const std::optional<studio::Mistake> mistake = play.mistake())
    say(ui.tr("share.has_a_mistake", {std::to_string(mistake->line)}), ui.theme.bad);
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  const double width = stacked ? room : 190;
  bool is_first = true;
  for (const Offer& offer : offers(ui, open.game(), play)) {
    const std::string key = "share." + offer.key;
    const ui::Paragraph about(ui, ui.tr(key + ".about"), {ui::Face::sans, 14},
                              stacked ? room : room - width - 16);
    const Rect button = {at.x, at.y, width, ui.target(38)};
    const bool is_busy = clip_ && offer.key == "clip";
    const ui::Look look = std::exchange(is_first, false) ? ui::Look::primary : ui::Look::plain;
    if (ui::button(
            ui, key, button,
            is_busy ? ui.tr("share.filming", {std::to_string(clip_->percent_done())}) : ui.tr(key),
            look) &&
        !is_busy) {
      ui.notices.try_again(ui::Topic::files);
      ui.notices.noting_refusal(ui::Topic::files, offer.act);
    }
    const Vec2 corner =
        stacked ? Vec2{at.x, button.bottom() + 4}
                : Vec2{button.right() + 16, at.y + std::max(0.0, (button.h - about.height()) / 2)};
    at.y = std::max(button.bottom(), about.draw(corner, ui.theme.muted)) + 14;
  }
  if (open.file() != nullptr && !platform::in_browser())
    say(ui.tr("share.where", {open.file()->path().string()}), ui.theme.muted);
  scroll.reach(at);
  scroll.hint_at_more(ui.theme.pane);
  return !dialog.closed() && ui.asked_for.empty();
}

}  // namespace shmup::app
