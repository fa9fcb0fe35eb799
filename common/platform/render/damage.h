// Finds the parts of a frame that differ from the last one, and cuts the frame down to them.
// A software renderer pays for every pixel, and most of a chapter's screen stands still.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <vector>

namespace shmup::platform {

// In pixels, from the top left; `right` and `bottom` are just outside.
struct Patch {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

Patch clip_of(const ImDrawCmd& command);

class Damage {
 public:
  // Patches that do not overlap, and cover everything that has changed since the last call.
  std::vector<Patch> compare(const ImDrawData& frame);
  // The next comparison then gives the whole frame.
  void forget() { before_.clear(); }

 private:
  std::vector<std::uint64_t> before_;  // a hash of what was drawn on each tile
};

// Leaves in `frame` only what falls inside the patches.
void cut_down(ImDrawData& frame, const std::vector<Patch>& patches);

}  // namespace shmup::platform
