// A scene as one line of text, an `open` command or a link, and the way back.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/app/cli/commands.h"
#include "common/app/shell/destination.h"

namespace shmup::app {

constexpr std::size_t longest_scene_text = std::size_t{256} << 10U;

// It has no character that sh, cmd or PowerShell would need quoted.
std::string scene_command(const Destination& scene);
// `page` has no query of its own.
std::string scene_link(const Destination& scene, std::string_view page, lesson::Language language);

// The names and values in the query of a link, in their order.
std::vector<std::pair<std::string, std::string>> link_fields(std::string_view link);

struct LinkedScene {
  Destination where;  // the launcher, when no chapter is named
  std::optional<lesson::Language> language;
};

// The rest throw BadInput with the cause.

// What `open` or `shot` was asked for.
Destination requested_scene(const course::Catalog& catalog, const Request& request);
// A whole link or only its query, which may be empty. Saved sliders never alter a link's scene.
LinkedScene read_scene_link(const course::Catalog& catalog, std::string_view link);
// True if the text has the start of either form, sound or not.
bool mentions_a_scene(std::string_view text);
// Either form, as a chat, a mail or a word processor has left it; or a link to a Studio game.
Destination read_pasted_scene(const course::Catalog& catalog, std::string_view text);

// The same scene in its own chapter's last step, for someone who lacks the worksheet's files.
Destination without_worksheet(const course::Catalog& catalog, Destination scene);

}  // namespace shmup::app
