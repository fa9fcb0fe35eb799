#include "common/app/tools/handout/handout.h"

#include <algorithm>
#include <cmath>

#include "common/app/screens/chapter_bar.h"
#include "common/app/screens/chapter_layout.h"
#include "common/app/shell/unseen_frame.h"
#include "common/platform/render/off_screen.h"
#include "common/text/text.h"
#include "common/ui/panes/formula_pane.h"
#include "common/ui/panes/scene_pane.h"
#include "common/ui/plots.h"

namespace shmup::app {
namespace {

using CsvColumn = std::vector<std::string>;  // its heading, then its cells

std::string csv_number(double value) {
  return std::isfinite(value) ? format_number(value, 9) : "";
}

// These are named as `trace` names them.
std::vector<CsvColumn> reading_columns(const course::Play& play) {
  const sim::Run& run = play.timeline().main();
  std::vector<CsvColumn> columns = {{"tick"}};
  for (const course::Reading& reading : play.chapter().readings) columns.push_back({reading.name});
  for (long long tick = run.history_start(); tick <= run.tick(); ++tick) {
    columns[0].push_back(std::to_string(tick));
    for (std::size_t i = 1; i < columns.size(); ++i) {
      columns[i].push_back(csv_number(run.reading_at(tick, i - 1)));
    }
  }
  return columns;
}

void add_series_columns(std::vector<CsvColumn>& columns, const ui::Series& series) {
  CsvColumn x = {csv_field(series.x_name)};
  CsvColumn y = {csv_field(series.name.empty() ? series.plot : series.plot + ": " + series.name)};
  for (const Vec2 point : series.points) {
    x.push_back(csv_number(point.x));
    y.push_back(csv_number(point.y));
  }
  // The empty column lets a spreadsheet take each pair as a table of its own.
  columns.insert(columns.end(), {CsvColumn(), x, y});
}

}  // namespace

platform::Image scene_picture(ui::Ui& ui, course::Study& study) {
  study.play().arrive();
  ui::ScenePane scene;
  ui::FormulaPane formula;
  const auto draw = [&] {
    const bool has_formula = study.formula() != nullptr || scene.explanation();
    const Places places = present(ui, has_formula ? std::max(formula.wanted_height(), 1.0) : 0);
    draw_step_title(ui, study, presenter_bar_area(ui, ui.screen().w - 10));
    scene.draw(ui, study, *places.scene);
    if (!places.formula) return;
    formula.draw(ui, study, ui::subject_of(study, scene.explanation()), *places.formula, nullptr);
  };
  // Glyphs, the formula's size and its pane's height each take a frame to follow.
  constexpr int frames_to_rest = 8;
  for (int frame = 0; frame < frames_to_rest; ++frame) {
    lay_out_unseen(ui, study.chapter(), draw);
    platform::discard_off_screen_frame();
    if (ui.paint.font_store().stale()) ui.paint.font_store().bake();
  }
  lay_out_unseen(ui, study.chapter(), draw);
  return platform::finish_off_screen_frame(ui.theme.window.packed());
}

std::string scene_csv(ui::Ui& ui, const course::Play& play) {
  std::vector<ui::Series> plotted;
  lay_out_unseen(ui, play.chapter(), [&] {
    ui.plotted = &plotted;
    ui::Plots plots(ui, play, {}, 300);
    play.chapter().plot(play.world(), plots);
    ui.plotted = nullptr;
  });
  platform::discard_off_screen_frame();

  std::vector<CsvColumn> columns = reading_columns(play);
  for (const ui::Series& series : plotted) add_series_columns(columns, series);
  std::size_t rows = 0;
  for (const CsvColumn& column : columns) rows = std::max(rows, column.size());
  // Without the byte order mark, Excel reads the headings in the system's old code page.
  std::string csv = "\xEF\xBB\xBF";
  for (std::size_t row = 0; row < rows; ++row) {
    for (const CsvColumn& column : columns) {
      if (row < column.size()) csv += column[row];
      csv += &column == &columns.back() ? "\r\n" : ",";
    }
  }
  return csv;
}

}  // namespace shmup::app
