#include "common/sprites/job/parcel.h"

#include <tuple>
#include <type_traits>

namespace shmup::sprites {
namespace {

template <class Value, class Kind>
concept is_a = std::is_same_v<std::remove_const_t<Value>, Kind>;

// Every field is named, so that a new one does not compile until it is listed here.
auto fields_of(is_a<Frame> auto& frame) {
  auto& [x, y, w, h, duration, turns, left, top, source, page, name, layers] = frame;
  return std::tie(x, y, w, h, duration, turns, left, top, source, page, name, layers);
}

auto fields_of(is_a<Tag> auto& tag) {
  auto& [name, from, to, direction, listed] = tag;
  return std::tie(name, from, to, direction, listed);
}

auto fields_of(is_a<Message> auto& message) {
  auto& [key, details, causes] = message;
  return std::tie(key, details, causes);
}

auto fields_of(is_a<Parcel> auto& parcel) {
  auto& [format, layout, pages, frames, tags, timed, many, grid, files, notes, backdrop] =
      parcel.sheet;
  return std::tie(format, layout, pages, frames, tags, timed, many, grid, files, notes, backdrop,
                  parcel.refusal, parcel.named);
}

struct Packer {
  std::string bytes;

  void put(const std::filesystem::path& path) { put(path.string()); }
  void put(const platform::Image& image) { put(Size{image.width, image.height}); }

  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
    } else if constexpr (requires { value.size(); }) {
      put(value.size());
      for (const auto& item : value) put(item);
    } else {
      std::apply([this](const auto&... fields) { (this->put(fields), ...); }, fields_of(value));
    }
  }
};

struct Unpacker {
  std::string_view bytes;

  template <class Value>
  Value next() {
    Value value{};
    get(value);
    return value;
  }

  void get(std::filesystem::path& path) { path = next<std::string>(); }
  void get(platform::Image& image) {
    const auto size = next<Size>();
    image = {size.w, size.h};
  }

  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&value), sizeof(value)));
    } else if constexpr (requires { value.size(); }) {
      value.resize(next<std::size_t>());
      for (auto& item : value) get(item);
    } else {
      std::apply([this](auto&... fields) { (this->get(fields), ...); }, fields_of(value));
    }
  }
};

}  // namespace

std::string pack(const Parcel& parcel) {
  Packer packer;
  packer.put(parcel);
  return std::move(packer.bytes);
}

Parcel unpack(std::string_view bytes) {
  return Unpacker{bytes}.next<Parcel>();
}

}  // namespace shmup::sprites
