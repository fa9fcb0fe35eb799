#include "common/cpp/host/shape.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "common/cpp/run/ownership.h"
#include "common/cpp/tree/tree.h"

namespace shmup::cpp {
namespace {

// Calls `visit` with a zero of the compiler's type.
template <class Visit>
auto with_host_type(Type type, const Visit& visit) {
  switch (type) {
    case Type::float64:
      return visit(double{});
    case Type::int32:
      return visit(std::int32_t{});
    case Type::boolean:
      return visit(bool{});
    case Type::uint32:
      return visit(std::uint32_t{});
    case Type::float32:
      return visit(float{});
    case Type::character:
    case Type::int8:
      return visit(std::int8_t{});
    case Type::uint8:
      return visit(std::uint8_t{});
    case Type::int16:
      return visit(std::int16_t{});
    case Type::uint16:
      return visit(std::uint16_t{});
    default:
      return visit(std::int64_t{});
  }
}

template <class T>
Cell cell_from(const std::byte* bytes) {
  T number{};
  std::memcpy(&number, bytes, sizeof number);
  if constexpr (std::is_floating_point_v<T>) return real_cell(number);
  return static_cast<Cell>(number);
}

template <class T>
void store_cell(Cell cell, std::byte* bytes) {
  if (holds_no_value(cell)) cell = 0;
  const T number =
      std::is_floating_point_v<T> ? static_cast<T>(real_in(cell)) : static_cast<T>(cell);
  std::memcpy(bytes, &number, sizeof number);
}

}  // namespace

Shape::Shape(TypeRef type, std::span<const HostVector> vectors)
    : cells_(static_cast<std::size_t>(cells_in(type))) {
  const Record* const record = type->record;
  if (type->is_numeric() && type->number != Type::long64 && type->number != Type::ulong64) {
    numbers_[type->number] = {Number()};
    std::tie(bytes_, alignment_) = with_host_type(
        type->number, [](auto zero) { return std::pair(sizeof zero, alignof(decltype(zero))); });
  } else if (type->is(Sort::array)) {
    const Shape element(type->element, vectors);
    for (std::size_t cell = 0; cell < cells_; cell += element.cells_) append(element, cell);
  } else if (is_library_type(type, "vector")) {
    const TypeRef element = record->template_arguments[0];
    const auto host = std::find_if(vectors.begin(), vectors.end(), [&](const HostVector& known) {
      return known.element == spelling_of(element);
    });
    if (host == vectors.end()) throw std::logic_error(spelling_of(type) + " is not listed");
    lists_ = {{0, 0, *host, std::make_shared<Shape>(element, vectors)}};
    bytes_ = sizeof(std::vector<int>);
    alignment_ = alignof(std::vector<int>);
  } else if (record != nullptr && (!record->is_library || is_library_type(type, "array"))) {
    for (const Field* field : record->fields)
      append(Shape(field->type, vectors), static_cast<std::size_t>(field->offset));
    pad_to(alignment_);
    bytes_ = std::max<std::size_t>(bytes_, 1);
  } else {
    throw std::logic_error(spelling_of(type) + " cannot cross into the machine");
  }
}

void Shape::pad_to(std::size_t alignment) {
  bytes_ = (bytes_ + alignment - 1) / alignment * alignment;
}

void Shape::append(const Shape& part, std::size_t cell) {
  pad_to(part.alignment_);
  for (const auto& [type, numbers] : part.numbers_) {
    std::vector<Number>& own = numbers_[type];
    for (const Number& number : numbers)
      own.push_back({static_cast<std::uint32_t>(bytes_ + number.byte),
                     static_cast<std::uint32_t>(cell + number.cell)});
  }
  for (const List& list : part.lists_)
    lists_.push_back({bytes_ + list.byte, cell + list.cell, list.host, list.element});
  bytes_ += part.bytes_;
  alignment_ = std::max(alignment_, part.alignment_);
}

std::optional<std::size_t> Shape::byte_at(std::size_t cell) const {
  for (const auto& [type, numbers] : numbers_) {
    const auto found =
        std::partition_point(numbers.begin(), numbers.end(),
                             [cell](const Number& number) { return number.cell < cell; });
    if (found != numbers.end() && found->cell == cell) return found->byte;
  }
  return std::nullopt;
}

Cell Shape::allocate(Memory& memory, std::size_t count) const {
  const std::size_t cells = count * cells_;
  const Cell block = memory.allocate(cells + 1);
  memory.reach(block, cells + 1)[cells] = spare_cell;
  return block;
}

void Shape::copy_in(const void* objects, std::size_t count, Memory& memory, Cell reference) const {
  const auto* bytes = static_cast<const std::byte*>(objects);
  for (std::size_t i = 0; i < count; ++i, bytes += bytes_, reference += cells_) {
    Cell* const cells = memory.reach(reference, cells_);
    for (const auto& group : numbers_) {
      with_host_type(group.first, [&, bytes, cells](auto zero) {
        for (const Number& number : group.second)
          cells[number.cell] = cell_from<decltype(zero)>(bytes + number.byte);
      });
    }
    for (const List& list : lists_) {
      const std::span<const std::byte> held = list.host.bytes(bytes + list.byte);
      const std::size_t size = held.size() / list.element->bytes_;
      const Cell block = size == 0 ? 0 : list.element->allocate(memory, size);
      list.element->copy_in(held.data(), size, memory, block);
      const Cell header[list_cells] = {block, size, size};
      std::copy_n(header, list_cells, memory.reach(reference + list.cell, list_cells));
    }
  }
}

void Shape::copy_out(Memory& memory, Cell reference, void* objects, std::size_t count) const {
  auto* bytes = static_cast<std::byte*>(objects);
  for (std::size_t i = 0; i < count; ++i, bytes += bytes_, reference += cells_) {
    const Cell* const cells = memory.reach(reference, cells_);
    for (const auto& group : numbers_) {
      with_host_type(group.first, [&, bytes, cells](auto zero) {
        for (const Number& number : group.second)
          store_cell<decltype(zero)>(cells[number.cell], bytes + number.byte);
      });
    }
    for (const List& list : lists_) {
      const Cell block = cells[list.cell];
      const auto size = static_cast<std::size_t>(
          memory.is_alive(block) ? cells[list.cell + 1] & address_mask : 0);
      list.element->copy_out(memory, block, list.host.resize(bytes + list.byte, size), size);
    }
  }
}

}  // namespace shmup::cpp
