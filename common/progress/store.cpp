#include "common/progress/store.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <thread>
#include <utility>

#include "common/platform/files/files.h"
#include "common/platform/files/lock.h"
#include "common/progress/format.h"
#include "common/progress/merge.h"

namespace shmup::progress {
namespace {

constexpr const char* progress_file_name = "progress.json";
constexpr const char* lock_file_name = "progress.lock";

// With calls a quarter of a second apart or closer, a change waits half a second at most.
constexpr double sync_seconds = 0.25;
constexpr double lock_patience_seconds = 3;
constexpr int closing_attempts = 100;
constexpr std::chrono::milliseconds closing_pause{10};

void bring_settings_into_range(Progress& progress) {
  progress.text_scale = std::isnan(progress.text_scale)
                            ? Progress().text_scale
                            : std::clamp(progress.text_scale, min_text_scale, max_text_scale);
}

Message explain_failed_save(const std::filesystem::path& file, std::error_code error) {
  if (platform::is_out_of_space(error)) return {"progress.disk_full", {platform::shown_path(file)}};
  if (error == std::errc::read_only_file_system || error == std::errc::permission_denied ||
      error == std::errc::operation_not_permitted) {
    return {"progress.read_only", {platform::shown_path(file)}};
  }
  return {"progress.cannot_save", {platform::shown_path(file), error.message()}};
}

Message explain_damage(const Decoded& damage, const std::filesystem::path& aside) {
  if (damage.condition == Condition::oversized)
    return {"progress.oversized", {platform::shown_path(aside)}};
  return {damage.condition == Condition::not_json ? "progress.damaged" : "progress.bad_field",
          {platform::shown_path(aside), damage.where}};
}

std::filesystem::path unused_name_for_damaged(const std::filesystem::path& folder) {
  for (int number = 1;; ++number) {
    std::filesystem::path name = folder / ("progress.damaged-" + std::to_string(number) + ".json");
    std::error_code missing;
    if (!std::filesystem::exists(std::filesystem::symlink_status(name, missing))) return name;
  }
}

}  // namespace

struct Store::Data {
  enum class Found { sound, missing, damaged, off_limits };

  std::filesystem::path folder;
  std::filesystem::path file;  // empty when nothing is to be saved

  Progress live;
  Progress base;           // `live` without the changes that are still to be saved
  Progress saved;          // the last sound file that this copy read or wrote
  std::string saved_text;  // and its text
  Decoded latest;          // what the last new text turned out to be
  bool file_lacks_work = false;
  bool tidied = false;
  bool work_arrived = false;

  std::optional<double> synced_at;
  std::optional<double> locked_out_since;
  std::string trouble;  // the key of the warning that still holds
  std::vector<Message> notices;

  void warn_once(Message warning) {
    if (std::exchange(trouble, warning.key) != warning.key) notices.push_back(std::move(warning));
  }

  // Writes are atomic, so reading needs no lock.
  Found read() {
    platform::TextFile content = platform::read_text_file(file, max_file_bytes);
    if (content.error == std::errc::no_such_file_or_directory ||
        content.error == std::errc::not_a_directory) {
      file_lacks_work = !saved_text.empty();
      return Found::missing;
    }
    if (content.error == std::errc::file_too_large) {
      latest = {Condition::oversized};
      return Found::damaged;
    }
    if (content.error) {
      warn_once({"progress.unreadable", {platform::shown_path(file), content.error.message()}});
      return Found::off_limits;
    }
    // Comparing the text is cheap and, unlike a time stamp, misses nothing.
    if (!saved_text.empty() && content.text == saved_text) return Found::sound;

    latest = decode(content.text);
    if (latest.condition == Condition::newer) {
      warn_once({"progress.newer", {platform::shown_path(file)}});
      return Found::off_limits;
    }
    if (latest.condition != Condition::sound) return Found::damaged;
    saved_text = std::move(content.text);
    take_in(latest.progress);
    return Found::sound;
  }

  void take_in(const Progress& found) {
    const Progress earlier = std::exchange(saved, found);
    restore_if_rolled_back(saved, earlier);
    file_lacks_work = saved != found;
    const Progress shown = live;
    take_up_work(live, merge(base, live, saved));
    work_arrived = work_arrived || live != shown;
    take_up_work(base, saved);
  }

  bool has_unsaved_work() const { return file_lacks_work || live != base; }

  // Under the lock.
  std::error_code set_damaged_aside() {
    const std::filesystem::path aside = unused_name_for_damaged(folder);
    std::error_code error;
    std::filesystem::rename(file, aside, error);
    if (error) return error;
    notices.push_back(explain_damage(latest, aside));
    file_lacks_work = !saved_text.empty();
    return {};
  }

  // Under the lock.
  std::error_code write() {
    if (!std::exchange(tidied, true)) platform::remove_unfinished_writes(file);
    Progress merged = merge(base, live, saved);
    std::string text = encode(merged, saved_text);
    // The next start would set such a file aside.
    if (text.size() > max_file_bytes) return std::make_error_code(std::errc::value_too_large);
    if (file_lacks_work || text != saved_text) {
      if (const std::error_code error = platform::write_atomically(file, text)) return error;
    }
    saved = std::move(merged);
    saved_text = std::move(text);
    base = live;
    file_lacks_work = false;
    return {};
  }

  // Brings this copy and the file into step. False when another copy holds the lock.
  bool sync() {
    bring_settings_into_range(live);
    Found found = read();
    if (found == Found::off_limits) return true;
    if (found == Found::damaged || has_unsaved_work()) {
      std::error_code error;
      std::filesystem::create_directories(folder, error);
      const platform::FileLock lock(folder / lock_file_name);
      if (!error) error = lock.error();
      if (error == std::errc::operation_would_block) return false;
      // Another copy may have written just before the lock was ours.
      if (!error) found = read();
      if (found == Found::off_limits) return true;
      if (found == Found::damaged && (error || set_damaged_aside())) {
        warn_once({"progress.damaged_in_place", {platform::shown_path(file)}});
        return true;
      }
      if (!error && has_unsaved_work()) error = write();
      if (error) {
        warn_once(explain_failed_save(file, error));
        return true;
      }
    }
    if (!std::exchange(trouble, "").empty()) notices.push_back({"progress.saving_again"});
    return true;
  }
};

std::string saved_language(const std::filesystem::path& folder) {
  const platform::TextFile file =
      platform::read_text_file(folder / progress_file_name, max_file_bytes);
  return decode(file.text).progress.language;
}

Store::Store() : data_(std::make_unique<Data>()) {}

Store::Store(const std::filesystem::path& folder) : Store() {
  data_->folder = folder;
  data_->file = folder / progress_file_name;
  data_->sync();
  data_->live = data_->saved;
  bring_settings_into_range(data_->live);
  data_->base = data_->live;
}

Store::~Store() {
  if (data_->file.empty()) return;
  // There is no later call to try again in, so this one waits a little for the lock.
  for (int attempt = 0; attempt < closing_attempts && !data_->sync(); ++attempt) {
    std::this_thread::sleep_for(closing_pause);
  }
}

Progress& Store::progress() {
  return data_->live;
}

const std::filesystem::path& Store::folder() const {
  return data_->folder;
}

void Store::keep(double now_seconds) {
  Data& data = *data_;
  bring_settings_into_range(data.live);
  if (data.file.empty()) return;
  if (data.synced_at && std::abs(now_seconds - *data.synced_at) < sync_seconds) return;
  if (data.sync()) {
    data.synced_at = now_seconds;
    data.locked_out_since.reset();
  } else if (!data.locked_out_since) {
    data.locked_out_since = now_seconds;
  } else if (now_seconds - *data.locked_out_since >= lock_patience_seconds) {
    data.warn_once({"progress.locked"});
  }
}

bool Store::take_arrival() {
  return std::exchange(data_->work_arrived, false);
}

std::vector<Message> Store::take_notices() {
  return std::exchange(data_->notices, {});
}

}  // namespace shmup::progress
