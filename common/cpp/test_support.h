// What this layer's tests share.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/function.h"

namespace shmup::cpp::examples {

using Sample = std::vector<double>;

constexpr std::string_view circles_source = R"(// Touching is a hit.
bool circles_hit(double x0, double y0, double r0, double x1, double y1, double r1) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double reach = r0 + r1;
  return dx * dx + dy * dy <= reach * reach;
})";

constexpr std::string_view rects_source = R"(
bool rects_hit(double ax, double ay, double aw, double ah,
               double bx, double by, double bw, double bh) {
  const bool left_ok = bx < ax + aw;
  const bool top_ok = by < ay + ah;
  const bool right_ok = ax < bx + bw;
  const bool bottom_ok = ay < by + bh;
  return left_ok && top_ok && right_ok && bottom_ok;
})";

constexpr std::string_view frame_source = R"(
int frame_index(long long t_ms, int fps, int frames) {
  const long long cells = t_ms * fps / 1000;
  return static_cast<int>(cells % frames);
})";

constexpr std::string_view zigzag_source = R"(
double zigzag_y(double base_y, double amplitude, double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return base_y + amplitude * std::sin(theta);
})";

constexpr std::string_view charge_source = R"(
int charge_level(int held_ms, int charge_ms, int levels) {
  const long long capped_ms = std::min(held_ms, charge_ms);
  return static_cast<int>(1 + capped_ms * (levels - 1) / charge_ms);
})";

inline Function must_parse(const Parsed& parsed) {
  if (parsed.function) return *parsed.function;
  throw std::runtime_error("refused: " + parsed.problem.value_or(Problem{}).message.key);
}

inline Function defined(std::string_view source) {
  return must_parse(parse_definition(source));
}

// Two doubles and two ints to try expressions on.
inline Signature playground(Type result = Type::float64) {
  return {"f",
          result,
          {{"x", Type::float64}, {"y", Type::float64}, {"n", Type::int32}, {"m", Type::int32}}};
}

inline Function typed(std::string_view text, Type result = Type::float64) {
  return must_parse(parse_answer(playground(result), text));
}

inline std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

}  // namespace shmup::cpp::examples
