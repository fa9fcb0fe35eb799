#include "common/platform/render/damage.h"

#include <algorithm>
#include <cstring>

#include "common/platform/window/imgui_compat.h"

namespace shmup::platform {
namespace {

constexpr int tile = 32;
// Each patch costs its own draw calls, so near neighbours are cheaper as one.
constexpr int cheap_waste = 20 * tile * tile;

int area_of(Patch patch) {
  return (patch.right - patch.left) * (patch.bottom - patch.top);
}

Patch shared_part(Patch a, Patch b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
          std::min(a.bottom, b.bottom)};
}

bool is_empty(Patch patch) {
  return patch.right <= patch.left || patch.bottom <= patch.top;
}

const ImDrawVert& corner_of(const ImDrawList& list, const ImDrawCmd& command, unsigned index) {
  return list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + index]];
}

Patch bounds_of(const ImDrawList& list, const ImDrawCmd& command, unsigned first) {
  const ImVec2 a = corner_of(list, command, first).pos;
  const ImVec2 b = corner_of(list, command, first + 1).pos;
  const ImVec2 c = corner_of(list, command, first + 2).pos;
  return {static_cast<int>(std::min({a.x, b.x, c.x})), static_cast<int>(std::min({a.y, b.y, c.y})),
          static_cast<int>(std::max({a.x, b.x, c.x})) + 1,
          static_cast<int>(std::max({a.y, b.y, c.y})) + 1};
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15ULL;
  return hash ^ (hash >> 29U);
}

template <class Plain>
std::uint64_t with_bytes_of(std::uint64_t hash, const Plain& value) {
  std::uint64_t words[(sizeof value + 7) / 8] = {};
  std::memcpy(words, &value, sizeof value);
  for (const std::uint64_t word : words) hash = mixed(hash, word);
  return hash;
}

void add_patch(std::vector<Patch>& patches, Patch added) {
  for (std::size_t i = 0; i < patches.size();) {
    const Patch other = patches[i];
    const Patch both = {std::min(added.left, other.left), std::min(added.top, other.top),
                        std::max(added.right, other.right), std::max(added.bottom, other.bottom)};
    if (is_empty(shared_part(added, other)) &&
        area_of(both) - area_of(added) - area_of(other) > cheap_waste) {
      ++i;
      continue;
    }
    added = both;
    patches.erase(patches.begin() + static_cast<std::ptrdiff_t>(i));
    i = 0;
  }
  patches.push_back(added);
}

struct Tiles {
  explicit Tiles(ImVec2 size)
      : screen{0, 0, static_cast<int>(size.x), static_cast<int>(size.y)},
        columns(static_cast<std::size_t>(screen.right / tile) + 1),
        hashes(columns * (static_cast<std::size_t>(screen.bottom / tile) + 1),
               with_bytes_of(0, size)) {}

  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y / tile) * columns + static_cast<std::size_t>(x / tile);
  }

  void stamp(Patch place, std::uint64_t hash) {
    place = shared_part(place, screen);
    if (is_empty(place)) return;
    for (int y = place.top / tile * tile; y < place.bottom; y += tile) {
      for (int x = place.left / tile * tile; x < place.right; x += tile) {
        hashes[index(x, y)] = mixed(hashes[index(x, y)], hash);
      }
    }
  }

  void stamp(const ImDrawList& list, const ImDrawCmd& command) {
    const Patch clip = clip_of(command);
    const std::uint64_t state = with_bytes_of(with_bytes_of(0, clip), texture_of(command));
    if (command.UserCallback != nullptr)
      stamp(clip, with_bytes_of(state, command.UserCallbackData));
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
      std::uint64_t hash = state;
      for (unsigned i = first; i < first + 3; ++i)
        hash = with_bytes_of(hash, corner_of(list, command, i));
      stamp(shared_part(bounds_of(list, command, first), clip), hash);
    }
  }

  Patch screen;
  std::size_t columns;
  std::vector<std::uint64_t> hashes;
};

}  // namespace

Patch clip_of(const ImDrawCmd& command) {
  const ImVec4 clip = command.ClipRect;
  return {static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z),
          static_cast<int>(clip.w)};
}

std::vector<Patch> Damage::compare(const ImDrawData& frame) {
  Tiles now(frame.DisplaySize);
  for (int i = 0; i < frame.CmdListsCount; ++i) {
    for (const ImDrawCmd& command : frame.CmdLists[i]->CmdBuffer)
      now.stamp(*frame.CmdLists[i], command);
  }
  before_.swap(now.hashes);
  if (before_.size() != now.hashes.size()) return {now.screen};
  std::vector<Patch> patches;
  for (int y = 0; y < now.screen.bottom; y += tile) {
    for (int x = 0; x < now.screen.right; x += tile) {
      if (before_[now.index(x, y)] == now.hashes[now.index(x, y)]) continue;
      add_patch(patches, shared_part({x, y, x + tile, y + tile}, now.screen));
    }
  }
  return patches;
}

void cut_down(ImDrawData& frame, const std::vector<Patch>& patches) {
  for (int i = 0; i < frame.CmdListsCount; ++i) {
    ImDrawList& list = *frame.CmdLists[i];
    ImVector<ImDrawCmd> commands;
    ImVector<ImDrawIdx> indices;
    for (const ImDrawCmd& command : list.CmdBuffer) {
      for (const Patch patch : patches) {
        const Patch clip = shared_part(clip_of(command), patch);
        if (is_empty(clip)) continue;
        ImDrawCmd part = command;
        part.ClipRect = {static_cast<float>(clip.left), static_cast<float>(clip.top),
                         static_cast<float>(clip.right), static_cast<float>(clip.bottom)};
        part.IdxOffset = static_cast<unsigned>(indices.Size);
        for (unsigned first = 0; first < command.ElemCount; first += 3) {
          if (is_empty(shared_part(bounds_of(list, command, first), clip))) continue;
          for (unsigned k = first; k < first + 3; ++k)
            indices.push_back(list.IdxBuffer.Data[command.IdxOffset + k]);
        }
        part.ElemCount = static_cast<unsigned>(indices.Size) - part.IdxOffset;
        if (part.ElemCount > 0 || part.UserCallback != nullptr) commands.push_back(part);
      }
    }
    list.CmdBuffer.swap(commands);
    list.IdxBuffer.swap(indices);
  }
}

}  // namespace shmup::platform
