// A game's source, compiled for the machine.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/cpp/host/inspector.h"
#include "common/cpp/host/module.h"
#include "common/studio/code/headers.h"
#include "common/studio/code/sliders.h"

namespace shmup::studio {

constexpr std::size_t max_game_cells = std::size_t{1} << 20U;

// The functions that the app calls. A game needs `update` or `draw`.
enum class Hook { start, update, draw };

// Something wrong at a place in the game's own text.
struct Mistake {
  Message message;
  std::size_t offset = 0;
  std::size_t length = 0;
  int line = 1;
  std::optional<long long> tick;  // of a fault

  // "Line 12: ...", or "Tick 40, line 12: ...".
  Message described() const;
};

class Build {
 public:
  Build(const Game& game, Formulas& formulas);
  Build(const Build&) = delete;

  // Why it does not compile. The rest then mean nothing.
  const std::optional<Mistake>& mistake() const { return mistake_; }
  // The first line that compiles, but hardly does what was meant.
  const std::optional<Mistake>& doubt() const { return doubt_; }
  const std::string& source() const { return source_; }
  const std::vector<Slider>& sliders() const { return sliders_; }
  const std::vector<NamedSprite>& sprites() const { return sprites_; }
  const cpp::Unit& unit() const { return module_->unit(); }

  // Both keep their globals in the same cells, so a state can move from one to the other.
  const std::shared_ptr<const cpp::Program>& program() const { return program_; }
  const std::shared_ptr<const cpp::Program>& stepped_program() const;
  // Zero if the game does not define it.
  int routine_of(Hook hook) const { return routines_[static_cast<std::size_t>(hook)]; }

  // The game's own that can change, in the order of its text.
  const std::vector<cpp::Datum>& globals() const { return globals_; }
  // Those and whatever else `draw` must leave alone.
  const std::vector<cpp::Datum>& state() const { return state_; }
  bool is_own(cpp::Place place) const { return place.file == own_file_; }
  Mistake placed(const cpp::Problem& problem) const;

 private:
  void find_hooks();
  std::shared_ptr<const cpp::Program> generated(bool moments) const;
  void find_state();

  std::string source_;
  std::vector<Slider> sliders_;
  std::vector<NamedSprite> sprites_;
  std::optional<cpp::Module> module_;
  std::optional<Mistake> mistake_;
  std::optional<Mistake> doubt_;
  std::uint16_t own_file_ = 0;
  std::vector<const cpp::Procedure*> hooks_;
  std::array<int, 3> routines_{};
  std::shared_ptr<const cpp::Program> program_;
  mutable std::shared_ptr<const cpp::Program> stepped_program_;
  std::vector<cpp::Datum> globals_;
  std::vector<cpp::Datum> state_;
};

}  // namespace shmup::studio
