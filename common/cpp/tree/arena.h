// Memory that is taken a little at a time, and freed all at once. A deque on its own would ask the
// heap for every second node of a tree.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

namespace shmup::cpp {

class Arena {
 public:
  void* take(std::size_t bytes) {
    const std::size_t pieces = (bytes + sizeof(Piece) - 1) / sizeof(Piece);
    if (pieces > left_) {
      left_ = std::max(pieces, block_bytes / sizeof(Piece));
      blocks_.emplace_back(new Piece[left_]);
      next_ = blocks_.back().get();
    }
    left_ -= pieces;
    return std::exchange(next_, next_ + pieces);
  }

 private:
  struct alignas(std::max_align_t) Piece {};
  static constexpr std::size_t block_bytes = std::size_t{64} * 1024;

  std::vector<std::unique_ptr<Piece[]>> blocks_;
  Piece* next_ = nullptr;
  std::size_t left_ = 0;
};

template <typename T>
struct ArenaAllocator {
  using value_type = T;

  ArenaAllocator(Arena& source) : arena(&source) {}
  template <typename Other>
  ArenaAllocator(const ArenaAllocator<Other>& other) : arena(other.arena) {}

  T* allocate(std::size_t count) { return static_cast<T*>(arena->take(count * sizeof(T[1]))); }
  void deallocate(T*, std::size_t) {}
  bool operator==(const ArenaAllocator&) const = default;

  Arena* arena;
};

template <typename T>
using ArenaDeque = std::deque<T, ArenaAllocator<T>>;
template <typename Key, typename T>
using ArenaMap = std::unordered_map<Key, T, std::hash<Key>, std::equal_to<Key>,
                                    ArenaAllocator<std::pair<const Key, T>>>;

}  // namespace shmup::cpp
