// The ways into the Studio from elsewhere: a chapter's scene, a dropped file, another computer.
#include <algorithm>

#include "common/app/dialogs/file_saver.h"
#include "common/app/tools/tool.h"
#include "common/platform/files/files.h"
#include "common/studio/examples.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

bool is_cpp_file(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  return ending == ".cpp" || ending == ".cc" || ending == ".cxx";
}

// A game that is here already, under any name, is not added again.
void bring_games(ToolContext& context, const std::filesystem::path& path) {
  const std::string shown = platform::shown_path(path);
  const platform::TextFile file = platform::read_text_file(path, studio::max_parcel_bytes);
  if (file.error == std::errc::file_too_large)
    throw BadInput({"games.too_large", {std::to_string(studio::max_parcel_bytes >> 20U)}});
  if (file.error) throw BadInput({"games.unreadable", {shown, file.error.message()}});
  std::vector<studio::Game> brought;
  try {
    brought = studio::read_parcel(file.text);
  } catch (const BadInput& refused) {
    throw BadInput({"games.in_file", {shown}, {refused.message}});
  }
  const std::vector<studio::Game> here = context.shelf.games();
  std::erase_if(brought, [&](const studio::Game& game) {
    return std::any_of(here.begin(), here.end(),
                       [&](const studio::Game& other) { return studio::are_alike(game, other); });
  });
  for (studio::Game& game : brought) context.shelf.add(std::move(game));
  context.ui.news = {"games.brought", {std::to_string(brought.size())}};
  context.destination = Destination{.studio = StudioPlace()};
}

void send_scene(ToolContext& context) {
  const course::Play& play = context.screen->study().play();
  context.destination =
      Destination{.studio = StudioPlace{.kind = StudioPlace::Kind::unsaved,
                                        .game = studio::sent_to_studio(play.chapter(), play.world(),
                                                                       context.ui.tr.language)}};
}

void send_program(ToolContext& context) {
  context.destination =
      Destination{.studio = StudioPlace{StudioPlace::Kind::unsaved, "", context.program()->game()}};
}

class GamesTool final : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& context) override {
    if (context.screen != nullptr) {
      if (!studio::can_send_to_studio(context.screen->study().chapter())) return {};
      return {{"studio.send", send_scene}};
    }
    if (context.studio == nullptr) return {};
    // A phone's bar has no room for Share in a lesson.
    if (context.step() != nullptr && context.game() != nullptr)
      return {{"studio.share", [](ToolContext& now) { now.game()->show_sharing(); }}};
    if (context.step() != nullptr) return {{"studio.send", send_program}};
    return {{"games.export",
             [this](ToolContext& now) {
               const std::vector<studio::Game> games = now.shelf.games();
               if (games.empty()) throw BadInput({"games.nothing_to_export"});
               std::string parcel = studio::parcel_of(games);
               double pixels = 0;
               for (const studio::Game& game : games) pixels += studio::pixels_of(game);
               if (parcel.size() > studio::max_parcel_bytes || pixels > studio::max_parcel_pixels)
                 throw BadInput({"games.too_large_to_export"});
               saver_.start(now.ui, "games.export_title", "shmuplab-games.json", std::move(parcel));
             }},
            {"games.import", [this](ToolContext&) {
               picker_.emplace(PickRequest{
                   PickRequest::Kind::open_file, "games.import_title", {".json", ".cpp"}});
             }}};
  }

  bool take_file(ToolContext& context, const std::filesystem::path& path) override {
    if (!is_cpp_file(path) && !studio::looks_like_a_parcel(path)) return false;
    picker_.reset();
    open(context, path);
    return true;
  }

  void draw(ToolContext& context) override {
    if (saver_.asking()) return saver_.draw(context.ui);
    if (const auto path = draw_picker(context.ui, picker_)) open(context, *path);
  }

  bool modal() const override { return saver_.asking() || picker_; }

 private:
  void open(ToolContext& context, const std::filesystem::path& path) const {
    context.ui.notices.try_again(topic());
    if (!is_cpp_file(path)) return bring_games(context, path);
    std::vector<Message> warnings;
    context.destination =
        Destination{.studio = StudioPlace{.kind = StudioPlace::Kind::unsaved,
                                          .game = studio::read_game(path, warnings)}};
    for (const Message& warning : warnings) context.ui.notices.tell(topic(), warning);
  }

  FileSaver saver_;
  std::optional<FilePicker> picker_;
};

}  // namespace

std::unique_ptr<Tool> make_games_tool() {
  return std::make_unique<GamesTool>();
}

}  // namespace shmup::app
