#include "common/studio/run/origin.h"

#include <algorithm>
#include <limits>

#include "common/cpp/scan/lexer.h"
#include "common/cpp/tree/tree.h"

namespace shmup::studio {
namespace {

using cpp::Cell;
using cpp::Datum;
using cpp::Inspector;

// The vectors and arrays among the globals, and in their structs.
void add_rows(const Inspector& now, const Datum& datum, std::vector<Datum>& rows) {
  if (datum.kind() == Datum::Kind::row) rows.push_back(datum);
  for (std::size_t i = 0; datum.kind() == Datum::Kind::record && i < now.count_in(datum); ++i)
    add_rows(now, now.part_of(datum, i), rows);
}

std::optional<std::size_t> index_with(const Inspector& now, const Datum& row,
                                      std::span<const Cell> cells) {
  for (std::size_t i = 0; i < now.count_in(row); ++i) {
    const std::span<const Cell> other = now.cells_of_element(row, i);
    if (std::equal(cells.begin(), cells.end(), other.begin(), other.end())) return i;
  }
  return std::nullopt;
}

// The element that a local leads to, or is a copy of.
std::optional<std::size_t> index_of_local(const Inspector& now, const Datum& row,
                                          const Datum& local) {
  if (now.count_in(row) == 0) return std::nullopt;
  const Datum first = now.part_of(row, 0);
  if (first.type->plain != local.type->plain) return std::nullopt;
  const Cell index = (local.reference - first.reference) /
                     static_cast<Cell>(std::max<std::int64_t>(1, cpp::cells_in(first.type)));
  if (index < now.count_in(row)) return static_cast<std::size_t>(index);
  return local.kind() == Datum::Kind::single ? std::nullopt
                                             : index_with(now, row, now.cells_of(local));
}

// The i of `row[i]`, if the function has that.
std::optional<std::size_t> index_in_text(const Inspector& now, const Datum& row,
                                         const Datum& local) {
  if (!local.type->is_integral()) return std::nullopt;
  const cpp::Token* const end = now.moment().procedure->body->last;
  const cpp::Token* token = end + end->partner;
  while (token < end && !cpp::spells(token, {row.name, "[", local.name, "]"})) ++token;
  const Cell index = now.cell_of(local).value_or(~Cell{0});
  if (token == end || index >= now.count_in(row)) return std::nullopt;
  return static_cast<std::size_t>(index);
}

std::optional<Element> element_in_hand(const Inspector& now) {
  std::vector<Datum> rows;
  for (const Datum& global : now.lent()) add_rows(now, global, rows);
  std::vector<Datum> newest_first = now.locals();
  std::reverse(newest_first.begin(), newest_first.end());
  for (const Datum& local : newest_first) {
    for (const Datum& row : rows) {
      if (const auto index = index_of_local(now, row, local)) return Element{row, *index};
      if (const auto index = index_in_text(now, row, local)) return Element{row, *index};
    }
  }
  return std::nullopt;
}

// The innermost variable that its function counts up or down.
std::string counter_of(const Inspector& now) {
  if (now.moment().loop.starts_pass < 0) return "";
  const cpp::Token* const end = now.moment().procedure->body->last;
  std::string counter;
  for (const Datum& local : now.locals()) {
    for (const cpp::Token* token = end + end->partner; token < end && local.type->is_numeric();
         ++token) {
      const auto counts = [](const cpp::Token& sign) {
        return sign.is("++") || sign.is("--") || sign.is("+=");
      };
      if (token->is(local.name) && (counts(token[1]) || token[-1].is("++") || token[-1].is("--")))
        counter = local.name + " = " + now.text_of(local).value_or("?");
    }
  }
  return counter;
}

}  // namespace

Drawn who_drew(const GameWorld& world, std::size_t shape) {
  Drawn drawn;
  Picture so_far;
  std::vector<std::size_t> callers;  // by depth: the last line of each function that is running
  world.observe_drawing(so_far, [&](const Inspector& now) {
    callers.resize(now.depth() + 1);
    callers.back() = drawn.position;
    drawn.line = now.moment().line + 1;
    if (so_far.shapes.size() > shape) return false;
    ++drawn.position;
    return true;
  });
  // A helper may have been given only numbers, and then its caller has the element.
  std::size_t position = 0;
  world.observe_drawing(so_far, [&](const Inspector& now) {
    if (std::find(callers.begin(), callers.end(), position) != callers.end()) {
      if (auto element = element_in_hand(now)) drawn.element = std::move(element);
    }
    return position++ < drawn.position;
  });
  return drawn;
}

// What one line left at the element's index.
struct OriginSearch::Sight {
  std::size_t position = 0;
  int line = 0;
  bool stores_a_number = false;
  std::vector<Cell> cells;  // empty past the row's end
  std::vector<Cell> cells_before;
  bool row_grew = false;
  std::string counter;
};

OriginSearch::OriginSearch(const GamePlay& play, Element element)
    : play_(&play), element_(std::move(element)), tick_(play.timeline().tick()) {
  const Inspector now = play.game_world().inspector();
  const Datum slot = now.part_of(element_.row, element_.index);
  if (cpp::is_library_type(element_.row.type, "vector") || slot.kind() != Datum::Kind::record)
    return;
  for (std::size_t i = 0; i < now.count_in(slot) && !in_use_; ++i) {
    const Datum member = now.part_of(slot, i);
    if (member.type->is_number(cpp::Type::boolean)) {
      in_use_ = {static_cast<std::size_t>(member.reference - slot.reference),
                 now.cell_of(member).value_or(0)};
    }
  }
}

bool OriginSearch::go_on(const std::function<bool()>& out_of_time) {
  const long long first = play_->timeline().first_tick();
  const auto is_over = [&] { return made_ || tick_ < (first == 0 ? 0 : first + 1); };
  while (!is_over()) {
    search_tick();
    worlds_.pop_back();
    --tick_;
    if (out_of_time && out_of_time()) break;
  }
  return is_over();
}

// The past can only be played forwards, so a few ticks' worlds are made at a time.
const GameWorld& OriginSearch::world_before_tick() {
  constexpr long long most_worlds = 15;
  if (!worlds_.empty()) return worlds_.back();
  const sim::Timeline& timeline = play_->timeline();
  const long long last = std::max(0LL, tick_ - 1);
  const sim::Run run = timeline.main().branch_before(last);
  GameWorld world = GameWorld::of(run.world());
  for (long long tick = run.tick();; world.update(timeline.recording().at(tick++))) {
    if (tick > last - most_worlds) worlds_.push_back(world);
    if (tick == last) return worlds_.back();
  }
}

GameWorld OriginSearch::observed(const cpp::Observer& observer) {
  const sim::Recording& recording = play_->timeline().recording();
  return world_before_tick().observed_tick(
      tick_ > 0 ? std::optional(recording.at(tick_ - 1)) : std::nullopt, observer);
}

// Those among the tick's first `end` lines, in order.
std::vector<OriginSearch::Sight> OriginSearch::changes_before(std::size_t end) {
  std::vector<Sight> changes;
  std::vector<Cell> last;
  std::size_t last_count = 0;
  std::size_t position = 0;
  const auto see = [&](const Inspector& now) {
    const std::size_t count = now.count_in(element_.row);
    const std::span<const Cell> cells = now.cells_of_element(element_.row, element_.index);
    if (!std::equal(cells.begin(), cells.end(), last.begin(), last.end())) {
      Sight sight{position,
                  now.moment().line + 1,
                  now.moment().kind == cpp::Moment::Kind::ran && now.moment().type != nullptr,
                  {cells.begin(), cells.end()},
                  last,
                  count > last_count,
                  counter_of(now)};
      last = sight.cells;
      if (position > 0) changes.push_back(std::move(sight));
    }
    last_count = count;
    return ++position < end;
  };
  observed(see);
  return changes;
}

// Where the same cells were just before that line.
std::optional<std::size_t> OriginSearch::earlier_index(const Sight& change) {
  std::size_t position = 0;
  const GameWorld stopped =
      observed([&](const Inspector&) { return ++position < change.position; });
  return index_with(stopped.inspector(), element_.row, change.cells);
}

void OriginSearch::search_tick() {
  std::vector<Sight> changes = changes_before(std::numeric_limits<std::size_t>::max());
  while (!changes.empty()) {
    const Sight change = std::move(changes.back());
    changes.pop_back();
    const bool is_new = change.cells_before.empty();
    const bool is_put_to_use = in_use_ && !is_new && !change.cells.empty() &&
                               change.cells[in_use_->first] == in_use_->second &&
                               change.cells_before[in_use_->first] != in_use_->second;
    const std::optional<std::size_t> moved_from =
        is_new || is_put_to_use || change.stores_a_number ? std::nullopt : earlier_index(change);
    if (moved_from) {
      element_.index = *moved_from;
      changes = changes_before(change.position);
    } else if (is_new || is_put_to_use || change.row_grew) {
      made_ = {tick_, change.line, change.position, change.counter};
      return;
    }
  }
}

}  // namespace shmup::studio
