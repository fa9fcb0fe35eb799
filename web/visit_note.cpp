#include "web/visit_note.h"

#include <fmt/format.h>

#include <sstream>

#include "common/app/tools/replays/replay_files.h"

namespace shmup::web {

std::string hands_in(const course::Play* play) {
  if (play != nullptr && play->watching()) return "replay";
  if (play == nullptr || play->hands().source != course::Hands::Source::here) return "seen";
  const course::Hands& hands = play->hands();
  return fmt::format("own{}{}{}", hands.own_keys ? " keys" : "", hands.script_keys ? " script" : "",
                     hands.given.empty() ? "" : " given");
}

std::string visit_note(const course::Play* play) {
  if (play == nullptr || !play->watching()) return hands_in(play);
  const std::optional<course::Replay> replay = play->replay();
  if (!replay) return "seen";
  return fmt::format("replay {} {}", play->paused() ? play->timeline().tick() : 0,
                     course::encode_replay(*replay));
}

app::Destination with_note(const course::Catalog& catalog, app::Destination linked,
                           const std::string& note) {
  std::istringstream words(note);
  std::string kind;
  long long tick = 0;
  if (words >> kind >> tick && kind == "replay") {
    app::Destination where =
        app::to_watch(catalog, course::decode_replay(note.substr(note.find('{'))));
    where.fill_window = linked.fill_window;
    where.paused = linked.paused;
    where.tick = tick;
    return where;
  }
  const auto says = [&](const char* word) { return note.find(word) != std::string::npos; };
  if (kind == "own") linked.visit = course::OwnVisit{says("keys"), says("script"), says("given")};
  return linked;
}

}  // namespace shmup::web
