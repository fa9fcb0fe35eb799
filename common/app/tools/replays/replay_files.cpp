#include "common/app/tools/replays/replay_files.h"

#include <algorithm>
#include <array>
#include <ctime>

#include "common/platform/files/files.h"
#include "common/platform/window/host.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_replays_listed = 200;
constexpr std::size_t most_recent_runs = 10;
// Starting again with a finger still on fire must not push a real run off the list.
constexpr std::size_t fewest_ticks_kept = std::size_t{3} * ticks_per_second;

fs::path replay_folder() {
  return platform::data_folder() / "replays";
}

fs::path recent_folder(const fs::path& data_folder) {
  return data_folder / "recent-runs";
}

fs::path unused_replay_path(const fs::path& folder) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d_%H-%M-%S", std::localtime(&now));
  std::string name = stamp.data();
  std::error_code ignored;
  while (fs::exists(folder / (name + ".json"), ignored)) name += "_";
  return folder / (name + ".json");
}

std::vector<fs::path> newest_first(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) files.push_back(entry->path());
  }
  std::sort(files.rbegin(), files.rend());
  return files;
}

// "2026-03-01 14:05:09" from the name "2026-03-01_14-05-09".
std::string time_in_name(const fs::path& file) {
  std::string time = file.stem().string();
  const auto after_date = std::find(time.begin(), time.end(), '_');
  std::replace(after_date, time.end(), '-', ':');
  std::replace(after_date, time.end(), '_', ' ');
  return time;
}

course::Replay read_replay(const fs::path& path) {
  const platform::TextFile file = platform::read_text_file(path, course::max_replay_bytes);
  if (file.error == std::errc::file_too_large) throw BadInput({"replay.too_large"});
  if (file.error) throw BadInput({"replay.unreadable", {file.error.message()}});
  return course::decode_replay(file.text);
}

bool begins_with(const course::Replay& run, const course::Replay& start) {
  const auto leads = [](const auto& part, const auto& whole) {
    return part.size() <= whole.size() && std::equal(part.begin(), part.end(), whole.begin());
  };
  return std::is_permutation(run.values.begin(), run.values.end(), start.values.begin(),
                             start.values.end()) &&
         run.formulas == start.formulas && run.versions == start.versions &&
         leads(start.changes, run.changes) && leads(start.inputs, run.inputs) &&
         (run.changes.size() == start.changes.size() ||
          run.changes[start.changes.size()].tick >= std::ssize(start.inputs));
}

}  // namespace

Message save_replay(const course::Play& play) {
  const std::optional<course::Replay> replay = play.replay();
  if (!replay) return {"replay.start_forgotten"};
  const fs::path path = unused_replay_path(replay_folder());
  const std::string text = course::encode_replay(*replay);
  if (const std::error_code error = platform::write_with_folders(path, text))
    return {"error.cannot_write", {platform::shown_path(path), error.message()}};
  const bool whole = play.code().overrides.files.empty();
  if (!platform::in_browser())
    return {whole ? "replay.saved" : "replay.saved_without_files", {path.string()}};
  platform::offer_download(path.filename().string(), text);
  return {whole ? "replay.downloaded" : "replay.saved_without_files", {path.filename().string()}};
}

bool RecentRuns::keep(const course::Replay& run) {
  if (data_folder_.empty() || run.inputs.size() < fewest_ticks_kept) return false;
  const fs::path folder = recent_folder(data_folder_);
  // A run that has come back after a reload is here already, whole or in part.
  for (const fs::path& earlier : file_.empty() ? newest_first(folder) : std::vector<fs::path>()) {
    try {
      const course::Replay kept = read_replay(earlier);
      if (begins_with(kept, run)) return true;
      if (begins_with(run, kept)) file_ = earlier;
    } catch (const BadInput&) {
      continue;  // the picker says what is wrong with it
    }
  }
  if (file_.empty()) file_ = unused_replay_path(folder);
  if (platform::write_with_folders(file_, course::encode_replay(run))) return false;
  std::vector<fs::path> others = newest_first(folder);
  std::erase(others, file_);
  std::error_code ignored;
  for (std::size_t i = most_recent_runs - 1; i < others.size(); ++i) fs::remove(others[i], ignored);
  return true;
}

Destination to_watch(const course::Catalog& catalog, course::Replay replay) {
  Destination where{.fill_window = true, .replay = std::move(replay)};
  where.chapter = &course::find_chapter(catalog, where.replay->chapter);
  if (!where.chapter->can.save_replays) throw BadInput({"replay.not_a_replay"});
  where.step = where.chapter->lesson().steps.size() - 1;
  // Trying it here means that a bad value leaves the present screen as it is.
  progress::Progress nothing_saved;
  course::Study(catalog, *where.chapter, where.step, nothing_saved).watch(*where.replay);
  return where;
}

Destination open_replay(const course::Catalog& catalog, const fs::path& path) try {
  return to_watch(catalog, read_replay(path));
} catch (const BadInput& cause) {
  throw BadInput({"replay.cannot_open", {platform::shown_path(path)}, {cause.message}});
}

ReplayPicker::ReplayPicker()
    : files_(newest_first(recent_folder(platform::data_folder()))), recent_count_(files_.size()) {
  for (const fs::path& saved : newest_first(replay_folder())) files_.push_back(saved);
  files_.resize(std::min(files_.size(), most_replays_listed));
}

std::optional<fs::path> ReplayPicker::draw(ui::Ui& ui) {
  const ui::Dialog dialog(ui, {560, 440}, ui.tr("replay.open"));
  closed_ = dialog.closed();
  ui::ScrollArea scroll(ui, "replays", dialog.body(), ui::Scrolling::by_focus);
  const double room = dialog.page().w;
  const double height = ui.target(ui::button_height);
  Vec2 at = {dialog.page().x, scroll.origin().y};
  std::string note = files_.size() == recent_count_ ? "replay.none" : "replay.where";
  if (platform::in_browser()) note += "_in_browser";
  at.y = ui::Paragraph(ui, ui.tr(note, {replay_folder().string()}), ui::note_font(ui), room)
             .draw(at, ui.theme.muted) +
         10;
  if (platform::in_browser()) {
    if (ui::button(ui, "replay.upload", {at.x, at.y, room, height}, ui.tr("replay.upload"),
                   ui::Look::primary)) {
      platform::ask_for_upload({".json"});
      closed_ = true;
    }
    at.y += height + 6;
  }
  std::optional<fs::path> chosen;
  for (std::size_t i = 0; i < files_.size(); ++i, at.y += height + 6) {
    if (ui::button(ui, "replay." + std::to_string(i), {at.x, at.y, room, height},
                   i < recent_count_ ? ui.tr("replay.recent", {time_in_name(files_[i])})
                                     : files_[i].filename().string())) {
      chosen = files_[i];
      closed_ = true;
    }
  }
  scroll.reach(at);
  scroll.hint_at_more(ui.theme.pane);
  return chosen;
}

}  // namespace shmup::app
