#include "common/formula/typeset/box.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace shmup::formula {
namespace {

// On one line, brackets must do the grouping that a fraction bar or a raised position does.
bool reads_as_one(const Box& box) {
  if (box.kind == Box::Kind::fraction) return false;
  if (box.kind != Box::Kind::row) return true;
  const bool call = box.children.size() == 2 && box.children[1].kind == Box::Kind::brackets;
  return call || (box.children.size() == 1 && reads_as_one(box.children[0]));
}

bool is_plain_product(const Box& box) {
  return box.kind == Box::Kind::row &&
         std::all_of(box.children.begin(), box.children.end(), [](const Box& child) {
           return !child.text.starts_with(' ') || child.text == " × ";
         });
}

}  // namespace

Box text_box(std::string_view text, std::string_view name) {
  return {Box::Kind::text, std::string(text), std::string(name)};
}

Box verdict_box(bool truth) {
  return {Box::Kind::verdict, truth ? "true" : "false"};
}

Box word_box(std::string_view key) {
  return {Box::Kind::word, std::string(key)};
}

Box box_around(Box::Kind kind, Box child) {
  Box box{kind};
  box.children.push_back(std::move(child));
  return box;
}

Box box_around(Box::Kind kind, Box first, Box second) {
  Box box = box_around(kind, std::move(first));
  box.children.push_back(std::move(second));
  return box;
}

Box row_box(std::vector<Box> parts) {
  Box row;
  for (Box& part : parts) {
    if (part.kind == Box::Kind::row) {
      std::move(part.children.begin(), part.children.end(), std::back_inserter(row.children));
    } else {
      row.children.push_back(std::move(part));
    }
  }
  return row;
}

std::string to_text(const Box& box, const SymbolOf& word_of) {
  const auto child = [&](std::size_t i) { return to_text(box.children[i], word_of); };
  const auto grouped = [&](std::size_t i) {
    return reads_as_one(box.children[i]) ? child(i) : "(" + child(i) + ")";
  };
  switch (box.kind) {
    case Box::Kind::text:
      return box.text;
    case Box::Kind::word:
      return word_of(box.text);
    case Box::Kind::verdict:
      return box.text == "true" ? " ✓" : " ✗";
    case Box::Kind::fraction:
      return (is_plain_product(box.children[0]) ? child(0) : grouped(0)) + " / " + grouped(1);
    case Box::Kind::power: {
      const std::string exponent = grouped(1);
      return child(0) + (exponent == "2" ? "²" : exponent == "3" ? "³" : "^" + exponent);
    }
    case Box::Kind::root:
      return "√(" + child(0) + ")";
    case Box::Kind::brackets:
      return "(" + child(0) + ")";
    case Box::Kind::floor:
      return "⌊" + child(0) + "⌋";
    case Box::Kind::bars:
      return "|" + child(0) + "|";
    case Box::Kind::row:
      break;
  }
  std::string line;
  for (std::size_t i = 0; i < box.children.size(); ++i) line += child(i);
  return line;
}

}  // namespace shmup::formula
