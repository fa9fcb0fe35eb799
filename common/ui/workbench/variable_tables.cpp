#include "common/ui/workbench/variable_tables.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/cpp/tree/tree.h"

namespace shmup::ui {
namespace {

using cpp::Datum;
using DatumKind = Datum::Kind;

bool is_the_same(const Datum& one, const Datum& other) {
  return one.type->plain == other.type->plain && one.holds(other) && other.holds(one);
}

class TableMaker {
 public:
  TableMaker(const cpp::Inspector& now, const course::Walk* walk, VariableFolds& folds,
             std::size_t rows_shown, bool follows)
      : walk_(walk),
        now_(now),
        folds_(folds),
        rows_shown_(rows_shown),
        follows_(follows),
        code_(walk != nullptr ? walk->code_of_function() : "") {}

  std::vector<VariableTable> make() {
    VariableTable numbers{.rows = {{}}};
    for (const Datum& local : walk_ != nullptr ? now_.locals() : std::vector<Datum>()) {
      if (local.kind() == DatumKind::single) {
        numbers.columns.push_back(local.name);
        numbers.rows[0].cells.push_back(cell_of(local));
      } else if (!is_lent(local)) {
        wholes_.push_back(local);
      }
    }
    if (!numbers.columns.empty()) tables_.push_back(std::move(numbers));
    // The newest variable is the likeliest to matter.
    std::reverse(wholes_.begin(), wholes_.end());
    for (const Datum& whole : wholes_) add(whole, whole.name, 0, true);
    // A game's globals may be plain numbers too.
    VariableTable lasting{.id = lasting_numbers, .rows = {{}}};
    for (const Datum& lent : now_.lent()) {
      if (lent.kind() != DatumKind::single) continue;
      lasting.columns.push_back(lent.name);
      lasting.rows[0].cells.push_back(cell_of(lent));
    }
    if (!lasting.columns.empty()) tables_.push_back(std::move(lasting));
    for (const Datum& lent : now_.lent()) {
      if (lent.kind() != DatumKind::single) add(lent, lent.name, 0, folds_.opens_all);
    }
    return std::move(tables_);
  }

 private:
  bool has_just_changed(const Datum& datum) const {
    return walk_ != nullptr && walk_->has_just_changed(datum);
  }

  bool is_lent(const Datum& datum) const {
    return std::any_of(now_.lent().begin(), now_.lent().end(),
                       [&](const Datum& lent) { return is_the_same(lent, datum); });
  }

  VariableCell cell_of(const Datum& single) const {
    return {single, now_.text_of(single).value_or(""), has_just_changed(single)};
  }

  // A point is two columns, such as at.x and at.y. Anything larger is a table of its own.
  void sort_members(const Datum& whole, const std::string& prefix, std::vector<Datum>& singles,
                    std::vector<Datum>& wholes) const {
    constexpr std::int64_t most_cells_in_columns = 4;
    for (std::size_t i = 0; i < now_.count_in(whole); ++i) {
      Datum member = now_.part_of(whole, i);
      member.name.insert(0, prefix);
      if (member.kind() == DatumKind::single) {
        singles.push_back(std::move(member));
      } else if (member.kind() == DatumKind::record &&
                 cpp::cells_in(member.type) <= most_cells_in_columns && !is_lent(member)) {
        sort_members(member, member.name + ".", singles, wholes);
      } else if (!is_lent(member)) {
        wholes.push_back(std::move(member));
      }
    }
  }

  // The local that leads into it, unless that is the table itself.
  const Datum* local_in(const Datum& datum) const {
    const auto found = std::find_if(wholes_.begin(), wholes_.end(), [&](const Datum& local) {
      return local.name != datum.name && datum.holds(local);
    });
    return found == wholes_.end() ? nullptr : &*found;
  }

  // The i of `shots[i]`, if the line's function has that and i is in scope.
  std::optional<std::pair<std::string, std::size_t>> index_into(const Datum& array) const {
    const cpp::Tokens tokens = cpp::scan_code(code_);
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
      if (!cpp::spells(&tokens[at], {array.name, "["}) || !tokens[at + 3].is("]")) continue;
      const double index =
          walk_->local_number(now_.moment().procedure->name, tokens[at + 2].text).value_or(-1);
      if (index >= 0 && index < static_cast<double>(now_.count_in(array)))
        return std::pair(std::string(tokens[at + 2].text), static_cast<std::size_t>(index));
    }
    return std::nullopt;
  }

  std::optional<std::size_t> element_in_hand(const Datum& array, bool has_changed) const {
    std::optional<std::size_t> pointed_at;
    if (const auto index = index_into(array)) pointed_at = index->second;
    const std::size_t count = now_.count_in(array);
    for (std::size_t i = 0; i < count && (has_changed || !wholes_.empty()); ++i) {
      const Datum element = now_.part_of(array, i);
      if (has_changed && has_just_changed(element)) return i;
      if (local_in(element) != nullptr) pointed_at = i;
    }
    return pointed_at;
  }

  void add(const Datum& whole, const std::string& id, int depth, bool is_local) {
    constexpr int deepest = 5;
    VariableTable table{id, whole.name, depth};
    table.changed = has_just_changed(whole);
    table.is_array = whole.kind() == DatumKind::row;
    const auto in_hand = table.is_array ? element_in_hand(whole, table.changed) : std::nullopt;
    const bool matters =
        table.changed || in_hand || (!table.is_array && local_in(whole) != nullptr);
    if (follows_ && matters && !folds_.open.contains(id)) folds_.open[id] = true;
    const auto chosen = folds_.open.find(id);
    table.is_open = depth < deepest && (chosen != folds_.open.end() ? chosen->second : is_local);

    std::vector<Datum> inner;
    if (table.is_array) {
      fill_array(table, whole, in_hand, inner);
    } else {
      add_row(table, whole, inner);
      if (table.columns.empty() && inner.empty()) return;
    }
    const bool is_open = table.is_open;
    const std::string joint = table.is_array ? "" : ".";
    tables_.push_back(std::move(table));
    for (const Datum& part : inner) {
      if (is_open) add(part, id + joint + part.name, depth + 1, false);
    }
  }

  void add_row(VariableTable& table, const Datum& datum, std::vector<Datum>& inner) const {
    std::vector<Datum> singles;
    if (datum.kind() == DatumKind::single) singles = {datum};
    if (datum.kind() == DatumKind::record) sort_members(datum, "", singles, inner);
    if (singles.empty()) return;
    const Datum* const local = table.is_array ? local_in(datum) : nullptr;
    VariableRow& row = table.rows.emplace_back(
        VariableRow{table.is_array ? datum.name : "", local != nullptr ? local->name : ""});
    table.columns.clear();
    for (const Datum& single : singles) {
      table.columns.push_back(datum.kind() == DatumKind::single ? "" : single.name);
      row.cells.push_back(cell_of(single));
    }
  }

  void fill_array(VariableTable& table, const Datum& array, std::optional<std::size_t> in_hand,
                  std::vector<Datum>& inner) {
    table.count = now_.count_in(array);
    table.shown = std::min(table.count, rows_shown_);
    std::size_t& first = folds_.first[table.id];
    if (follows_ && in_hand)
      first = std::clamp(first, std::max(*in_hand + 1, table.shown) - table.shown, *in_hand);
    table.first = first = std::min(first, table.count - table.shown);
    const auto index = index_into(array);
    for (std::size_t i = first; table.is_open && i < first + table.shown; ++i) {
      const Datum element = now_.part_of(array, i);
      std::vector<Datum> singles;
      std::vector<Datum> wholes;
      if (element.kind() == DatumKind::record) sort_members(element, "", singles, wholes);
      if (element.kind() == DatumKind::row || !wholes.empty()) {
        inner.push_back(element);
      } else {
        add_row(table, element, wholes);
        if (index && index->second == i && !table.rows.empty())
          table.rows.back().known_as = index->first;
      }
    }
  }

  const course::Walk* walk_;
  const cpp::Inspector& now_;
  VariableFolds& folds_;
  std::size_t rows_shown_;
  bool follows_;
  std::string code_;
  std::vector<Datum> wholes_;  // the locals that are structs or arrays, newest first
  std::vector<VariableTable> tables_;
};

}  // namespace

std::vector<VariableTable> variable_tables(const course::Walk& stepper, VariableFolds& folds,
                                           std::size_t rows_shown, bool follows) {
  if (!stepper.has_line()) return {};
  return TableMaker(stepper.now(), &stepper, folds, rows_shown, follows).make();
}

std::vector<VariableTable> variable_tables(const cpp::Inspector& state, VariableFolds& folds,
                                           std::size_t rows_shown) {
  return TableMaker(state, nullptr, folds, rows_shown, false).make();
}

}  // namespace shmup::ui
