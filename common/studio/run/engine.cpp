#include "common/studio/run/engine.h"

#include <algorithm>
#include <cmath>

#include "common/math/world.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

using cpp::NativeCall;

// A call's frame holds its result and then its arguments, with one cell for each number.
cpp::Cell argument_at(const NativeCall& call, std::size_t cell) {
  if (cpp::holds_no_value(call[cell])) cpp::Memory::halt_on_value(call[cell]);
  return call[cell];
}

double real_at(const NativeCall& call, std::size_t cell) {
  return cpp::real_in(argument_at(call, cell));
}

int whole_at(const NativeCall& call, std::size_t cell) {
  return static_cast<int>(cpp::whole_in(argument_at(call, cell)));
}

Vec2 point_at(const NativeCall& call, std::size_t cell) {
  return {real_at(call, cell), real_at(call, cell + 1)};
}

// As whole characters that print.
std::string text_at(const NativeCall& call, std::size_t cell) {
  constexpr cpp::Cell most_bytes = 400;
  const cpp::Cell block = call.memory.read(call[cell]);
  std::string bytes(
      static_cast<std::size_t>(std::min(call.memory.read(call[cell] + 1), most_bytes)), ' ');
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = static_cast<char>(call.memory.read(block + i));
  return without_controls(bytes);
}

bool holds_key(const Input& input, const NativeCall& call) {
  const bool keys[] = {input.left, input.right, input.up, input.down, input.fire};
  const cpp::Cell key = argument_at(call, 1);
  return key < std::size(keys) && keys[key];
}

}  // namespace

std::span<const Engine::Call> Engine::calls() {
  using Kind = Shape::Kind;
  using C = NativeCall&;
  static const Call table[] = {
      {"fill_circle", Place::draw,
       [](Engine& e, C c) { e.add({.a = point_at(c, 0), .size = real_at(c, 2)}, c, 3); }},
      {"draw_circle", Place::draw,
       [](Engine& e, C c) {
         e.add({.kind = Kind::arc, .a = point_at(c, 0), .b = {0, 360}, .size = real_at(c, 2)}, c,
               3);
       }},
      {"draw_arc", Place::draw,
       [](Engine& e, C c) {
         e.add({.kind = Kind::arc, .a = point_at(c, 0), .b = point_at(c, 3), .size = real_at(c, 2)},
               c, 5);
       }},
      {"fill_rect", Place::draw,
       [](Engine& e, C c) {
         e.add({.kind = Kind::box, .a = point_at(c, 0), .b = point_at(c, 2)}, c, 4);
       }},
      {"draw_rect", Place::draw,
       [](Engine& e, C c) {
         e.add({.kind = Kind::frame, .a = point_at(c, 0), .b = point_at(c, 2)}, c, 4);
       }},
      {"fill_triangle", Place::draw,
       [](Engine& e, C c) {
         e.add({.kind = Kind::triangle,
                .a = point_at(c, 0),
                .b = point_at(c, 2),
                .c = point_at(c, 4)},
               c, 6);
       }},
      {"draw_line", Place::draw,
       [](Engine& e, C c) {
         e.add(
             {.kind = Kind::line, .a = point_at(c, 0), .b = point_at(c, 2), .size = real_at(c, 8)},
             c, 4);
       }},
      {"draw_text", Place::draw, [](Engine& e, C c) { e.add_text(c); }},
      {"draw_animated", Place::draw, [](Engine& e, C c) { e.add_sprite(c, true); }},
      {"draw_sprite", Place::draw, [](Engine& e, C c) { e.add_sprite(c, false); }},
      {"draw_stars", Place::draw,
       [](Engine& e, C c) { e.add({.kind = Kind::stars, .size = real_at(c, 0)}); }},
      {"shift_picture", Place::draw,
       [](Engine& e, C c) {
         auto& shifts = e.picture_->shifts;
         const std::size_t next = e.picture_->shapes.size();
         if (!shifts.empty() && shifts.back().first == next) shifts.pop_back();
         shifts.emplace_back(next, e.shift_ = point_at(c, 0));
       }},
      {"play", Place::update,
       [](Engine& e, C c) {
         if (argument_at(c, 0) < sound::effect_count) e.add_sound(static_cast<sound::Effect>(c[0]));
       }},
      {"play_tone", Place::update,
       [](Engine& e, C c) {
         e.add_sound(sound::Tone{real_at(c, 0), real_at(c, 1), real_at(c, 2),
                                 static_cast<sound::Wave>(argument_at(c, 3) % 4), real_at(c, 4)});
       }},
      {"watch", Place::update, [](Engine& e, C c) { e.watch(c); }},
      {"held", Place::anywhere, [](Engine& e, C c) { c[0] = holds_key(e.outside_->input, c); }},
      {"pressed", Place::anywhere,
       [](Engine& e, C c) {
         c[0] = holds_key(e.outside_->input, c) && !holds_key(e.outside_->last_input, c);
       }},
      {"released", Place::anywhere,
       [](Engine& e, C c) {
         const Outside& now = *e.outside_;
         c[0] = !holds_key(now.input, c) && holds_key(now.last_input, c) && !now.input.cancel;
       }},
      {"tick", Place::anywhere, [](Engine& e, C c) { c[0] = cpp::whole_cell(e.outside_->tick); }},
      {"random_between", Place::anywhere,
       [](Engine& e, C c) {
         c[0] = cpp::real_cell(e.outside_->random.real(real_at(c, 1), real_at(c, 2)));
       }},
      {"random_whole", Place::anywhere,
       [](Engine& e, C c) {
         const int one = whole_at(c, 1);
         const int other = whole_at(c, 2);
         c[0] =
             cpp::whole_cell(e.outside_->random.whole(std::min(one, other), std::max(one, other)));
       }},
  };
  return table;
}

void Engine::operator()(NativeCall& call) {
  if (call.layout == cpp::no_layout) cpp::halt("fault.null.function");
  const Call& known = calls()[static_cast<std::size_t>(call.layout)];
  if (known.place == Place::draw && picture_ == nullptr)
    cpp::halt("studio.only_in_draw", {std::string(known.name)});
  if (known.place == Place::update && picture_ != nullptr)
    cpp::halt("studio.not_in_draw", {std::string(known.name)});
  known.answer(*this, call);
}

void Engine::add(Shape shape, const NativeCall& call, std::size_t colour) {
  for (std::size_t part = 0; part < 3; ++part) {
    shape.rgb = shape.rgb << 8U |
                static_cast<std::uint32_t>(std::clamp(whole_at(call, colour + part), 0, 255));
  }
  shape.alpha = real_at(call, colour + 3);
  add(shape);
}

// A shape with no number for a place, or with no size, draws nothing.
void Engine::add(Shape shape) {
  using Kind = Shape::Kind;
  // A software renderer would take seconds over more.
  constexpr double most_worlds_painted = 100;
  constexpr double farthest = 1e6;
  const double reach = std::abs(shape.a.x) + std::abs(shape.a.y) + std::abs(shape.b.x) +
                       std::abs(shape.b.y) + std::abs(shape.c.x) + std::abs(shape.c.y);
  const bool is_stars = shape.kind == Kind::stars;
  if (!std::isfinite(reach + shape.size + shift_.x + shift_.y) || !(shape.alpha > 0) ||
      (!is_stars && shape.size < 0))
    return;
  shape.alpha = std::min(shape.alpha, 1.0);
  if (!is_stars) shape.size = std::min(shape.size, farthest);
  shape.a = shape.a + shift_;
  if (shape.kind == Kind::line || shape.kind == Kind::triangle) shape.b = shape.b + shift_;
  shape.c = shape.c + shift_;

  const Rect bounds = picture_->bounds_of(shape);
  const double width =
      std::max(0.0, std::min(bounds.right(), world_width) - std::max(bounds.x, 0.0));
  const double height =
      std::max(0.0, std::min(bounds.bottom(), world_height) - std::max(bounds.y, 0.0));
  const bool is_thin =
      shape.kind == Kind::line || shape.kind == Kind::arc || shape.kind == Kind::frame;
  const double stroke = shape.kind == Kind::line ? std::min(shape.size, world_height) + 2 : 6;
  painted_ += is_thin ? (width + height) * stroke : width * height;
  if (picture_->shapes.size() == most_shapes ||
      painted_ > most_worlds_painted * world_width * world_height)
    cpp::halt("studio.too_much_drawn", {std::to_string(picture_->shapes.size())});
  picture_->shapes.push_back(shape);
}

void Engine::add_text(const NativeCall& call) {
  constexpr std::size_t most_letters = 50'000;
  letters_ += picture_->texts.emplace_back(text_at(call, 0)).size() + 1;
  if (letters_ > most_letters)
    cpp::halt("studio.too_much_drawn", {std::to_string(picture_->texts.size())});
  add({.kind = Shape::Kind::text,
       .variant = static_cast<std::uint8_t>(argument_at(call, 8) % 3),
       .a = point_at(call, 1),
       .size = real_at(call, 3),
       .item = static_cast<int>(picture_->texts.size()) - 1},
      call, 4);
}

void Engine::add_sprite(const NativeCall& call, bool is_animated) {
  const std::vector<NamedSprite>& sprites = picture_->build->sprites();
  if (argument_at(call, 0) >= sprites.size()) return;
  const NamedSprite& sprite = sprites[static_cast<std::size_t>(call[0])];
  const int cell = is_animated ? sprite.cell_at(outside_->tick) : whole_at(call, 2);
  if (cell < 0 || cell >= sprite.cells) return;
  const std::size_t pose = is_animated ? 4 : 5;
  add({.kind = Shape::Kind::sprite,
       .variant = static_cast<std::uint8_t>(whole_at(call, pose + 3)),
       .alpha = real_at(call, pose + 2),
       .a = point_at(call, pose - 2),
       .b = {real_at(call, pose + 1)},
       .size = sprite.size * real_at(call, pose),
       .item = whole_at(call, 0),
       .cell = cell});
}

void Engine::add_sound(const sound::Cue& cue) {
  constexpr std::size_t most_in_a_tick = 8;
  std::vector<sound::Cue>& sounds = outside_->sounds;
  if (sounds.size() < most_in_a_tick &&
      std::find(sounds.begin(), sounds.end(), cue) == sounds.end())
    sounds.push_back(cue);
}

void Engine::watch(const NativeCall& call) {
  const std::string name = text_at(call, 0);
  std::vector<Watch>& watches = outside_->watches;
  auto known = std::find_if(watches.begin(), watches.end(),
                            [&](const Watch& other) { return other.name == name; });
  if (known == watches.end()) {
    if (watches.size() == most_watches)
      cpp::halt("studio.too_many_watches", {std::to_string(most_watches)});
    known = watches.insert(watches.end(), {name});
  }
  known->value = real_at(call, 1);
}

}  // namespace shmup::studio
