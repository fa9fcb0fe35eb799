#include "common/course/declarations.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/embedded/files.h"

namespace shmup::course {
namespace {

cpp::Function parse_taught(const Formula& taught) {
  const cpp::Parsed parsed = cpp::parse_definition(*taught.source);
  if (parsed.function) return *parsed.function;
  throw std::runtime_error(taught.id + ": " + lesson::Translator{}(parsed.problem->message));
}

}  // namespace

Declarations::Declarations(const std::string& folder, Part part)
    : chapter_(std::make_shared<Chapter>()), wiring_(std::make_shared<Wiring>()) {
  chapter_->folder = folder;
  chapter_->id = chapter_id_of(folder);
  chapter_->number = std::stoi(folder);
  chapter_->part = part;
  chapter_->taught = wiring_->taught;
  wiring_->taught->folder = folder;
  const std::string prefix = "chapters/" + folder + "/";
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.starts_with(prefix))
      chapter_->files.emplace(file.path.substr(prefix.size()), file.bytes);
  }
}

Declarations::~Declarations() = default;

void Declarations::add_parameter(const char* key, const Limits& limits, sim::Control control,
                                 bool whole, const Field& field, const void* defaults) {
  wiring_->fields.push_back(field);
  const double initial = wiring_->get(defaults, wiring_->parameters.size());
  wiring_->parameters.push_back(
      {key, limits.min, limits.max, limits.step, initial, limits.unit, control, whole});
}

void Declarations::add_reading(const char* name, const char* unit, AnyFunction read) {
  chapter_->readings.push_back({name, unit});
  wiring_->readings.push_back(read);
}

void Declarations::add_quantity(Quantity named) {
  chapter_->quantities.push_back(std::move(named));
}

void Declarations::add_formula(const char* id, const std::vector<Domain>& domains,
                               formula::Compiled compiled) {
  const Chapter* owner = chapter_.get();
  const std::size_t index = chapter_->formulas.size();
  Formula added{id, domains, std::move(compiled)};
  added.source = Lazy<std::string>(
      [owner, index] { return owner->source_with_helpers(owner->formulas[index].id); });
  added.function =
      Lazy<cpp::Function>([owner, index] { return parse_taught(owner->formulas[index]); });
  added.checker = Lazy<formula::Checker>([owner, index] {
    const Formula& taught = owner->formulas[index];
    return formula::Checker(taught.function->signature, taught.compiled,
                            taught.challenge.value().exercise);
  });
  chapter_->formulas.push_back(std::move(added));
}

void Declarations::add_challenge(const char* id, const Challenge& challenge) {
  for (Formula& taught : chapter_->formulas) {
    if (taught.id == id) taught.challenge = challenge;
  }
}

void Declarations::add_accepted(const char* id) {
  chapter_->accepted.emplace_back(id);
  wiring_->taught->exercises.emplace_back(id);
}

void Declarations::add_slot(const char* id, std::size_t offset,
                            decltype(FormulaSlot::install) install) {
  chapter_->accepted.emplace_back(id);
  wiring_->formula_slots.push_back({id, offset, install});
}

void Declarations::add_loop(Loop declared) {
  chapter_->loops.push_back(std::move(declared));
}

void Declarations::add_loop_slot(const char* id, AnyFunction install) {
  chapter_->accepted.emplace_back(id);
  wiring_->loop_slots.push_back({id, install});
}

void Declarations::add_bug(const Bug& broken, AnyFunction install) {
  wiring_->taught->bugs[broken.id] = broken.function;
  if (install != nullptr) wiring_->bugs.push_back({broken.id, install});
  chapter_->bugs.push_back(broken);
}

std::shared_ptr<const Chapter> Declarations::finish(MakeWorld make_world,
                                                    void (*draw)(const sim::World&, ui::Canvas&),
                                                    void (*plot)(const sim::World&, ui::Plots&)) {
  chapter_->parameters = wiring_->parameters;
  chapter_->can.mark_ticks = wiring_->mark != nullptr;
  chapter_->make_world = [make_world, wiring = wiring_] { return make_world(wiring); };
  chapter_->draw = draw;
  chapter_->plot = plot;
  return chapter_;
}

}  // namespace shmup::course
