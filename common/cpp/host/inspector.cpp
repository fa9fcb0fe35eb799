#include "common/cpp/host/inspector.h"

#include <algorithm>

#include "common/cpp/tree/scope.h"

namespace shmup::cpp {
namespace {

TypeRef element_of_row(TypeRef type) {
  return type->is(Sort::array) ? type->element : type->record->template_arguments[0];
}

Cell size_in_cells(TypeRef type) {
  return static_cast<Cell>(cells_in(type));
}

}  // namespace

Datum::Kind Datum::kind() const {
  if (type->is(Sort::array) || is_library_type(type, "array") || is_library_type(type, "vector") ||
      is_library_type(type, "span"))
    return Kind::row;
  const bool has_members = type->is(Sort::record) && !type->record->is_closure &&
                           (!type->record->is_library || is_library_type(type, "pair"));
  return has_members ? Kind::record : Kind::single;
}

bool Datum::holds(const Datum& other) const {
  return (other.reference & address_mask) - (reference & address_mask) < size_in_cells(type);
}

std::string text_of_number(Cell cell, TypeRef type, int decimals) {
  if (type->is(Sort::enumeration)) {
    for (const auto& [name, symbol] : type->enumeration->scope->symbols) {
      if (symbol->expression != nullptr && symbol->expression->cell == cell)
        return std::string(name);
    }
  }
  return to_text(value_in(cell, type->number), decimals);
}

Inspector Inspector::kept() const {
  const auto copy = std::make_shared<const Kept>(Kept{*machine_, *lent_});
  Inspector inspector(copy->machine, copy->lent);
  inspector.kept_ = copy;
  return inspector;
}

std::string_view Inspector::path() const {
  return machine_->program().sources->files[moment().place.file].path;
}

Cell Inspector::local_cell(int cell) const {
  return machine_->memory().cells[machine_->frame() + static_cast<std::size_t>(cell)];
}

std::optional<Cell> Inspector::read(Cell reference) const {
  const Memory& memory = machine_->memory();
  const Cell cell = memory.cells[reference & (memory.cells.size() - 1)];
  if (reference < lasting_key || !memory.is_alive(reference) || holds_no_value(cell))
    return std::nullopt;
  return cell;
}

Datum Inspector::followed(Datum datum) const {
  // A vector<bool>'s handle holds nothing but a reference.
  if (is_library_type(datum.type, "__bit")) datum.type = datum.type->record->fields[0]->type;
  if (!datum.type->is_reference()) return datum;
  return followed({std::move(datum.name), datum.type->element, read(datum.reference).value_or(0)});
}

Datum Inspector::datum_of(int local) const {
  const Local& variable = machine_->program().locals[static_cast<std::size_t>(local)];
  Datum whole = followed(
      {std::string(variable.name), variable.type,
       lasting_key | (machine_->frame() + static_cast<std::size_t>(variable.cell)), local});
  if (variable.bound == nullptr) return whole;
  return followed({whole.name, variable.bound->type,
                   whole.reference + whole_cell(variable.bound->offset), whole.local});
}

std::optional<Cell> Inspector::value_of(const NamedNumber& named) const {
  std::optional<Cell> cell = datum_of(named.local).reference;
  for (const std::int64_t offset : named.offsets) {
    if (cell) cell = read(*cell + whole_cell(offset));
  }
  return cell;
}

std::vector<Datum> Inspector::locals() const {
  const std::vector<Local>& all = machine_->program().locals;
  std::vector<Datum> found;
  for (int local = moment().innermost_local; local != no_local;
       local = all[static_cast<std::size_t>(local)].outer)
    found.insert(found.begin(), datum_of(local));
  std::erase_if(found, [](const Datum& local) { return local.name.empty(); });
  return found;
}

std::size_t Inspector::count_in(const Datum& whole) const {
  const TypeRef type = whole.type;
  if (whole.kind() == Datum::Kind::single) return 0;
  if (whole.kind() == Datum::Kind::record) return type->record->fields.size();
  if (type->is(Sort::array) || is_library_type(type, "array"))
    return static_cast<std::size_t>(size_in_cells(type) /
                                    std::max<Cell>(1, size_in_cells(element_of_row(type))));
  // A vector is its block and its size; a span is a pointer of two cells, and its size.
  return read(whole.reference + (is_library_type(type, "span") ? 2 : 1)).value_or(0) & address_mask;
}

Datum Inspector::part_of(const Datum& whole, std::size_t index) const {
  if (whole.kind() == Datum::Kind::record) {
    const Field& field = *whole.type->record->fields[index];
    return followed({std::string(field.name), field.type,
                     whole.reference + whole_cell(field.offset), whole.local});
  }
  const TypeRef type = element_of_row(whole.type);
  return {"[" + std::to_string(index) + "]", type,
          first_element_of(whole) + index * size_in_cells(type),
          is_library_type(whole.type, "span") ? no_local : whole.local};
}

Cell Inspector::first_element_of(const Datum& row) const {
  if (is_library_type(row.type, "vector")) return read(row.reference).value_or(0);
  if (!is_library_type(row.type, "span")) return row.reference;
  return read(row.reference).value_or(0) +
         whole_cell(bounds_in(read(row.reference + 1).value_or(0)).index) *
             size_in_cells(element_of_row(row.type));
}

std::span<const Cell> Inspector::cells_at(Cell reference, TypeRef type) const {
  const std::span<const Cell> cells = machine_->memory().cells;
  const auto rest = cells.subspan(static_cast<std::size_t>(reference & (cells.size() - 1)));
  return rest.first(std::min(rest.size(), static_cast<std::size_t>(cells_in(type))));
}

std::span<const Cell> Inspector::cells_of_element(const Datum& row, std::size_t index) const {
  if (index >= count_in(row)) return {};
  const TypeRef type = element_of_row(row.type);
  return cells_at(first_element_of(row) + index * size_in_cells(type), type);
}

std::optional<std::string> Inspector::text_of(const Datum& single) const {
  const std::optional<Cell> cell = cell_of(single);
  if (!cell) return std::nullopt;
  if (single.type->is_numeric()) return text_of_number(*cell, single.type);
  if (single.type->is_pointer_like() && *cell == 0) return "nullptr";
  if (!is_library_type(single.type, "string")) return "…";
  constexpr Cell most_letters = 40;
  std::string text = "\"";
  for (Cell i = 0; i < std::min(read(single.reference + 1).value_or(0), most_letters); ++i)
    text += static_cast<char>(read(*cell + i).value_or('?'));
  return text + "\"";
}

bool Inspector::differs_from(const Inspector& other, const Datum& datum) const {
  if (is_library_type(datum.type, "string")) {
    const Cell letters = read(datum.reference).value_or(0);
    for (Cell i = 0; i < (read(datum.reference + 1).value_or(0) & address_mask); ++i) {
      if (read(letters + i) != other.read(letters + i)) return true;
    }
  }
  if (!owns_memory(datum.type) || datum.kind() == Datum::Kind::single) {
    for (Cell cell = 0; cell < size_in_cells(datum.type); ++cell) {
      if (read(datum.reference + cell) != other.read(datum.reference + cell)) return true;
    }
    return false;
  }
  const std::size_t count = count_in(datum);
  if (count != other.count_in(datum)) return true;
  for (std::size_t i = 0; i < count; ++i) {
    if (differs_from(other, part_of(datum, i))) return true;
  }
  return false;
}

}  // namespace shmup::cpp
