#include "common/ui/workbench/versions_bar.h"

#include "common/text/text.h"
#include "common/ui/panes/verdict.h"

namespace shmup::ui {
namespace {

const sim::Versions& others_versions(const course::Study& study) {
  return study.play().watching() ? study.play().code().overrides.versions : study.borrowed();
}

}  // namespace

std::string names_of_versions(const course::Study& study) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const auto& [key, text] : others_versions(study))
    names.push_back(key.substr(key.rfind(':') + 1));
  if (others_versions(study).empty()) {
    for (const course::Editable* editable : study.versions().edited())
      names.push_back(editable->name);
  }
  if (names.size() > most_named) {
    names.resize(most_named);
    names.emplace_back("…");
  }
  return join(names, ", ");
}

double versions_bar_height(const Ui& ui, const course::Study& study) {
  const bool has_own = !study.play().watching() && !study.versions().edited().empty();
  const bool shows = (has_own || !others_versions(study).empty()) && study.play().bug() == nullptr;
  return shows && ui.view == View::study ? ui.target(32) : 0;
}

void draw_versions_bar(Ui& ui, course::Study& study, Rect row) {
  ui.zone = Zone::code;
  ui.paint.fill(row, ui.theme.card, pane_rounding);
  const bool is_others = !others_versions(study).empty();
  const bool runs = !study.play().code().overrides.versions.empty();
  const std::string words = ui.tr(study.play().watching() ? "scene.replays_code"
                                  : is_others             ? "version.others"
                                                          : "version.yours",
                                  {names_of_versions(study)});
  const double y = row.centre().y;
  double right = row.right() - (is_others ? 6 : 0);
  if (!is_others) {
    if (const auto own = mine_or_reference(ui, "version", right, y, runs)) study.use_versions(*own);
  } else if (link_from_right(ui, "version.keep", right, y, ui.tr("version.keep"),
                             "version.keep_tip")) {
    study.keep_running_versions();
    ui.news = Message{"version.kept"};
  } else if (!study.play().watching() &&
             link_from_right(ui, "version.switch", right, y,
                             ui.tr(runs ? "version.drop" : "version.run"))) {
    runs ? study.borrow({}) : study.use_versions(true);
  }
  const double left = row.x + ui.padding();
  ui.paint.push_clip(Rect::between({left, row.y}, {right - 6, row.bottom()}));
  ui.paint.text({left, y}, words, fonts::small, runs ? ui.theme.text : ui.theme.muted);
  ui.paint.pop_clip();
}

}  // namespace shmup::ui
