// What the app says beside a scene: whose run it is, what runs in it, and how to play it.
#pragma once

#include <string>
#include <vector>

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

struct SceneNote {
  std::string words;
  Colour colour;
};

std::vector<SceneNote> scene_notes(const Ui& ui, const course::Study& study);
// How to take the controls while the scene plays; empty where that needs no saying.
std::string controls_hint(const Ui& ui, const course::Play& play);

}  // namespace shmup::ui
