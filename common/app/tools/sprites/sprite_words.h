// How the `sheet` command and the sprite dialog put a sheet into words.
#pragma once

#include <fmt/core.h>

#include <string>

#include "common/lesson/strings.h"
#include "common/sprites/sheet.h"

namespace shmup::app {

inline std::string colour_text(std::uint32_t rgb) {
  return fmt::format("#{:06X}", rgb);
}

inline std::string sheet_summary(const lesson::Translator& tr, const sprites::Sheet& read,
                                 std::size_t frames) {
  return tr("sprite.summary",
            {tr(std::string("sprite.layout.") + sprites::name_of(read.layout),
                {sprites::name_of(read.format)}),
             std::to_string(read.size().w), std::to_string(read.size().h), std::to_string(frames)});
}

inline std::string tag_summary(const lesson::Translator& tr, const sprites::Tag& tag) {
  return tr("sprite.tag", {tag.name, std::to_string(tag.from), std::to_string(tag.to),
                           tr(std::string("sprite.direction.") + sprites::name_of(tag.direction))});
}

}  // namespace shmup::app
