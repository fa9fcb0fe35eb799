// Watches the learner's folder, and checks each file as it is saved, on a thread of its own.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/course/study.h"
#include "common/exercise/judge.h"
#include "common/exercise/scene_runner.h"

namespace shmup::exercise {

class JudgeThread;

struct Entry {
  enum class State { unseen, missing, untouched, checking, checked, refused };
  Exercise exercise;
  State state = State::unseen;
  std::optional<Result> result;  // the latest; it stays on show during the next check
  Message refusal;               // why the file cannot be read, or compiled at all
  std::string text;
  bool set_aside = false;  // scenes run on the reference, because its answers come too late
};

class Workshop {
 public:
  // `wake` is called from the other thread, whenever `update` would find news.
  Workshop(const course::Catalog& catalog, const std::filesystem::path& folder,
           std::function<void()> wake, double longest_wait = longest_wait_in_a_frame);
  ~Workshop();

  struct News {
    bool any = false;
    std::string started;             // an exercise that has just been saved, and is being checked
    std::vector<std::string> saved;  // exercises that the learner has just saved, now checked
    std::string set_aside;           // an exercise that has just proved too slow for its scene
    std::string overtaxed;           // or has just stopped on what a version sent it
  };
  // Call it before each frame, with the versions that the scene runs.
  News update(const sim::Versions& versions = {});

  const std::filesystem::path& folder() const { return folder_; }
  const std::vector<Entry>& entries() const { return entries_; }
  const Entry& entry(const std::string& id) const { return entries_.at(index_of(id)); }
  const course::OwnFiles& files() const { return files_; }

  // Does the slow parts of this exercise's first check ahead of the first save.
  void warm_up(const std::string& id);

 private:
  std::size_t index_of(const std::string& id) const;
  void follow_scenes(News& news, const sim::Versions& versions);
  void start_runner(const Entry& entry);
  void offer_to_scenes(const Entry& entry);

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  course::OwnFiles files_;
  double longest_wait_;
  std::map<std::string, std::shared_ptr<SceneRunner>> runners_;
  sim::Versions last_versions_;
  std::set<std::string> overtaxed_;  // these rest until the versions change
  std::unique_ptr<JudgeThread> thread_;
};

}  // namespace shmup::exercise
