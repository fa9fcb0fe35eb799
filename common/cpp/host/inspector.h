// The variables of a stepped run, at one of its moments.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/run/machine.h"

namespace shmup::cpp {

// A variable, a member or an element. A reference is taken for the object that it leads to.
struct Datum {
  enum class Kind : std::uint8_t { single, record, row };

  std::string name;
  TypeRef type = nullptr;
  Cell reference = 0;
  // For a local that is no reference. It lives only as long as this stays in scope.
  int local = no_local;

  Kind kind() const;
  // Whether `other` is this, or one of its members or fixed elements.
  bool holds(const Datum& other) const;
};

// "2.5", "true" or "Kind::moth" without its "Kind::".
std::string text_of_number(Cell cell, TypeRef type, int decimals = 2);

class Inspector {
 public:
  // It shows the machine as it goes on, unless it is `kept`.
  Inspector(const Machine& machine, const std::vector<Datum>& lent)
      : machine_(&machine), lent_(&lent) {}
  Inspector kept() const;

  const Moment& moment() const { return machine_->moment(); }
  std::size_t depth() const { return machine_->depth(); }
  std::string_view path() const;

  // Its `moment().type` says whether there is one.
  Cell moments_value() const { return local_cell(moment().cell); }
  std::optional<Cell> value_of(const NamedNumber& named) const;

  const std::string& printed() const { return machine_->output; }

  std::vector<Datum> locals() const;  // in the order of their declarations
  // The objects that the host passed by reference.
  const std::vector<Datum>& lent() const { return *lent_; }

  // Members of a record, and elements of a row.
  std::size_t count_in(const Datum& whole) const;
  Datum part_of(const Datum& whole, std::size_t index) const;
  // Empty while it has no value, and once it has ended.
  std::optional<Cell> cell_of(const Datum& single) const { return read(single.reference); }
  std::optional<std::string> text_of(const Datum& single) const;
  // As they lie in memory. It is empty past the row's end.
  std::span<const Cell> cells_of_element(const Datum& row, std::size_t index) const;
  std::span<const Cell> cells_of(const Datum& datum) const {
    return cells_at(datum.reference, datum.type);
  }
  // Also looks into the vectors that it owns.
  bool differs_from(const Inspector& other, const Datum& datum) const;

 private:
  struct Kept {
    Machine machine;
    std::vector<Datum> lent;
  };

  Cell local_cell(int cell) const;
  std::optional<Cell> read(Cell reference) const;
  std::span<const Cell> cells_at(Cell reference, TypeRef type) const;
  Cell first_element_of(const Datum& row) const;
  Datum datum_of(int local) const;
  Datum followed(Datum datum) const;

  const Machine* machine_;
  const std::vector<Datum>* lent_;
  std::shared_ptr<const Kept> kept_;
};

}  // namespace shmup::cpp
