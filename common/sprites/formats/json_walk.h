// Walks JSON in file order without building it: a tree would sort or merge an object's keys, and
// could take many times the file's size.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::sprites {

struct JsonValue {
  enum class Kind { object, array, text, number, boolean, null };
  Kind kind = Kind::null;
  std::string text;
  double number = 0;  // 1 for true
};

// `path` holds the keys that lead to the value; an array's element has an empty one. An object or
// array is visited before what it holds. Throws BadInput, with the line, where the JSON goes wrong.
using JsonPath = std::vector<std::string>;
void walk_json(std::string_view json,
               const std::function<void(const JsonPath& path, const JsonValue& value)>& visit);

}  // namespace shmup::sprites
