// Carries an object of the app's own into the machine's cells, and back.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/cpp/run/memory.h"
#include "common/cpp/tree/types.h"

namespace shmup::cpp {

// Only the compiler knows what is inside a std::vector, so each kind that crosses is listed.
struct HostVector {
  std::string_view element;  // its type, without a namespace
  std::span<const std::byte> (*bytes)(const void* vector) = nullptr;
  void* (*resize)(void* vector, std::size_t count) = nullptr;
};

template <class T>
HostVector host_vector(std::string_view element) {
  return {element,
          [](const void* vector) {
            return std::as_bytes(std::span(*static_cast<const std::vector<T>*>(vector)));
          },
          [](void* vector, std::size_t count) -> void* {
            static_cast<std::vector<T>*>(vector)->resize(count);
            return static_cast<std::vector<T>*>(vector)->data();
          }};
}

// Where the compiler and the machine each keep the numbers of one type.
class Shape {
 public:
  // Throws std::logic_error for a type with a pointer, a reference, or a `long` or `size_t`, whose
  // size differs between systems.
  Shape(TypeRef type, std::span<const HostVector> vectors);

  std::size_t bytes() const { return bytes_; }
  std::size_t cells() const { return cells_; }
  // Of the member that starts at this cell.
  std::optional<std::size_t> byte_at(std::size_t cell) const;

  // Room for `copy_in` to fill, and a spare cell that marks its end.
  Cell allocate(Memory& memory, std::size_t count) const;
  // For `count` objects in a row.
  void copy_in(const void* objects, std::size_t count, Memory& memory, Cell reference) const;
  void copy_out(Memory& memory, Cell reference, void* objects, std::size_t count) const;

 private:
  struct Number {
    std::uint32_t byte = 0;
    std::uint32_t cell = 0;
  };
  struct List {
    std::size_t byte = 0;
    std::size_t cell = 0;
    HostVector host;
    std::shared_ptr<const Shape> element;
  };

  void append(const Shape& part, std::size_t cell);
  void pad_to(std::size_t alignment);

  std::map<Type, std::vector<Number>> numbers_;  // by type, so that each is one plain loop
  std::vector<List> lists_;
  std::size_t bytes_ = 0;
  std::size_t cells_ = 0;
  std::size_t alignment_ = 1;
};

}  // namespace shmup::cpp
