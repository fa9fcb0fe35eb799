#include "common/cpp/host/module.h"

#include <algorithm>
#include <stdexcept>

#include "common/cpp/generate/generate.h"
#include "common/cpp/host/inspector.h"
#include "common/cpp/library/natives.h"
#include "common/cpp/parse/parse.h"
#include "common/cpp/run/machine.h"
#include "common/cpp/scan/brackets.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

// How the result, or one argument, crosses.
struct Passage {
  enum class Kind : std::uint8_t { value, reference, span };

  Passage(TypeRef type, std::size_t frame_cell, std::span<const HostVector> vectors)
      : kind(type->is_reference()            ? Kind::reference
             : is_library_type(type, "span") ? Kind::span
                                             : Kind::value),
        held(kind == Kind::span ? type->record->template_arguments[0] : type->unreferenced()),
        cell(frame_cell),
        shape(held, vectors) {}

  bool may_change() const { return kind != Kind::value && !held->is_const; }

  Kind kind;
  TypeRef held;
  std::size_t cell;
  Shape shape;
  Cell reference = 0;  // to where it is during a call
};

const Procedure& procedure_named(const Unit& unit, std::string_view name) {
  const std::vector<Procedure*> found = find_procedures(unit, name);
  if (found.empty() || found[0]->body == nullptr)
    throw std::logic_error(std::string(name) + " is not the name of a function");
  return *found[0];
}

bool reads_a_local(const Expr* expression) {
  for (; expression != nullptr; expression = expression->a) {
    if ((expression->form == Form::variable && !expression->variable->is_static &&
         !expression->variable->is_constant()) ||
        reads_a_local(expression->b) || reads_a_local(expression->c) ||
        std::any_of(expression->items.begin(), expression->items.end(), reads_a_local))
      return true;
  }
  return false;
}

// For what only the generator refuses, such as an array too large for the memory.
class RefusedEntry final : public Entry {
 public:
  explicit RefusedEntry(Problem problem) : problem_(std::move(problem)) {}

  bool gives_a_value() const override { return false; }
  bool reaches(std::string_view) const override { return true; }
  std::optional<Problem> call(std::span<const HostObject>, const Host&) override {
    return problem_;
  }

 private:
  Problem problem_;
};

class MachineEntry final : public Entry {
 public:
  MachineEntry(std::shared_ptr<const Program> program, const Procedure& procedure,
               const Following& following, std::span<const HostVector> vectors, Patience patience)
      : procedure_(procedure),
        listened_(following.listened),
        program_(std::move(program)),
        ready_(program_),
        machine_(program_),
        patience_(patience) {
    ready_.finish(patience.any_call);
    has_result_ = !procedure.result->is(Sort::nothing);
    if (has_result_) passages_.emplace_back(procedure.result, 0, vectors);
    auto cell = static_cast<std::size_t>(cells_in(procedure.result));
    for (const Parameter& parameter : procedure.parameters) {
      passages_.emplace_back(parameter.type, cell, vectors);
      cell += static_cast<std::size_t>(cells_in(parameter.type));
    }
  }

  bool gives_a_value() const override { return has_result_; }

  bool reaches(std::string_view path) const override {
    const auto& files = program_->sources->files;
    return std::any_of(program_->sites.begin(), program_->sites.end(), [&](const Site& site) {
      return site.place.file < files.size() && files[site.place.file].path.starts_with(path);
    });
  }

  std::optional<Problem> call(std::span<const HostObject> objects, const Host& host) override {
    if (ready_.fault()) return ready_.fault();
    objects_ = objects.subspan(has_result_ ? 0 : 1);
    machine_ = ready_;
    machine_.host = [this, &host](NativeCall& native) {
      native.layout == no_layout ? host.answer(native.numbers) : host.listen(heard(native));
    };
    machine_.start(1, {});
    try {
      for (std::size_t i = 0; i < passages_.size(); ++i) lend(i);
      std::int64_t steps = patience_.any_call;
      if (host.observe && !observe(host.observe, steps)) {
        take_back_arguments();
        return std::nullopt;
      }
      if (std::optional<Problem> problem = machine_.finish(steps)) return problem;
      if (!host.observe && patience_.any_call - steps > patience_.call_with_numbers &&
          takes_only_numbers()) {
        return program_->sources->problem_at(
            *procedure_.body->last,
            {"fault.endless_loop.in_picture",
             {std::string(procedure_.name), std::to_string(patience_.call_with_numbers)}});
      }
      if (has_result_) take_back(0);
      take_back_arguments();
    } catch (const Halt& halted) {
      return Problem{halted.message};
    }
    return std::nullopt;
  }

 private:
  bool takes_only_numbers() const {
    return std::all_of(passages_.begin(), passages_.end(),
                       [](const Passage& passage) { return passage.held->is_numeric(); });
  }

  // False if the observer ends the call.
  bool observe(const Observer& observer, std::int64_t& steps) {
    std::vector<Datum> lent;
    for (std::size_t i = 0; i < procedure_.arguments.size(); ++i) {
      const Passage& passage = passages_[i + (has_result_ ? 1 : 0)];
      if (passage.kind == Passage::Kind::reference)
        lent.push_back(
            {std::string(procedure_.arguments[i]->name), passage.held, passage.reference});
    }
    const Inspector inspector(machine_, lent);
    // Moments take steps of their own, and a call that can end must end here too.
    steps *= 4;
    while (machine_.run_to_next_statement(steps) == Machine::Status::at_statement) {
      if (!observer(inspector)) return false;
    }
    return true;
  }

  std::size_t count_of(std::size_t index) const {
    return objects_[index].bytes / passages_[index].shape.bytes();
  }

  void lend(std::size_t index) {
    Passage& passage = passages_[index];
    const std::size_t count = passage.kind == Passage::Kind::span ? count_of(index) : 1;
    if (objects_[index].bytes != count * passage.shape.bytes())
      throw std::logic_error("the compiler lays " + spelling_of(passage.held) + " out another way");
    Memory& memory = machine_.memory();
    const Cell in_frame = lasting_key | (program_->global_cells + passage.cell);
    passage.reference = in_frame;
    if (passage.kind != Passage::Kind::value) {
      passage.reference = passage.shape.allocate(memory, count);
      const Cell span[] = {passage.reference, bounds_cell(0, count), count};
      const std::size_t cells = passage.kind == Passage::Kind::span ? std::size(span) : 1;
      std::copy_n(span, cells, memory.reach(in_frame, cells));
    }
    if (index > 0 || !has_result_)
      passage.shape.copy_in(objects_[index].data, count, memory, passage.reference);
  }

  void take_back(std::size_t index) {
    const Passage& passage = passages_[index];
    passage.shape.copy_out(machine_.memory(), passage.reference, objects_[index].data,
                           count_of(index));
  }

  void take_back_arguments() {
    for (std::size_t i = 0; i < passages_.size(); ++i) {
      if (passages_[i].may_change()) take_back(i);
    }
  }

  const void* host_object_at(Cell reference) const {
    for (std::size_t i = 0; i < passages_.size(); ++i) {
      const Passage& passage = passages_[i];
      if (passage.kind != Passage::Kind::reference ||
          reference - passage.reference >= passage.shape.cells())
        continue;
      if (const auto byte =
              passage.shape.byte_at(static_cast<std::size_t>(reference - passage.reference)))
        return static_cast<const std::byte*>(objects_[i].data) + *byte;
    }
    return nullptr;
  }

  Heard heard(const NativeCall& native) {
    const Procedure& procedure = *listened_[static_cast<std::size_t>(native.layout)];
    Heard call{procedure.name};
    auto cell = static_cast<std::size_t>(cells_in(procedure.result));
    for (const Parameter& parameter : procedure.parameters) {
      const TypeRef type = parameter.type;
      if (type->is_numeric())
        call.numbers.push_back(value_in(native[cell], type->number).as_double());
      if (type->is_reference()) call.objects.push_back(host_object_at(native[cell]));
      cell += static_cast<std::size_t>(cells_in(type));
    }
    if (!call.objects.empty()) take_back_arguments();
    return call;
  }

  const Procedure& procedure_;
  std::vector<const Procedure*> listened_;
  std::shared_ptr<const Program> program_;
  Machine ready_;  // with its globals set
  Machine machine_;
  Patience patience_;
  bool has_result_ = false;
  std::vector<Passage> passages_;
  std::span<const HostObject> objects_;  // one for each passage
};

}  // namespace

Module::Module(std::string_view source, const FindInclude& find_include,
               std::vector<HostVector> vectors, Patience patience)
    : unit_(std::make_unique<Unit>()), vectors_(std::move(vectors)), patience_(patience) {
  Sources& sources = *unit_->sources;
  sources.files.push_back({"", std::string(source)});
  try {
    parse(*unit_, preprocessed(*unit_, scan_code(sources.files.front().text), find_include),
          {.abs_keeps_fractions = true});
  } catch (const Refusal& refusal) {
    problem_ = sources.problem_at(refusal.place, refusal.message);
  }
}

Module::~Module() = default;

std::optional<Problem> Module::problem_with_guests(std::string_view path) const try {
  std::vector<bool> guests;
  for (const Sources::File& file : unit_->sources->files)
    guests.push_back(file.path.starts_with(path));
  const auto is_guests = [&](const Token& token) {
    return !token.in_library() && guests[token.file];
  };
  const bool uses_rand = std::any_of(
      unit_->procedures.begin(), unit_->procedures.end(),
      [](const Procedure& one) { return one.name == "rand" && one.token->in_library(); });
  for (const Token& token : unit_->tokens) {
    if (token.kind != Token::Kind::name || !is_guests(token)) continue;
    if (token.text.starts_with("__") && !token.is("__assert"))
      refuse(token, "unsupported.word", {token.text});
    if (token.is("rand") && uses_rand) refuse(token, "problem.rand_in_a_chapter");
  }
  for (const Object& object : unit_->objects) {
    if (object.is_static && !object.name.empty() && is_guests(*object.token) &&
        (!object.type->unreferenced()->is_const ||
         (object.owner != nullptr && reads_a_local(object.initial))))
      refuse(*object.token, "problem.kept_between_ticks", {object.name});
  }
  const auto is_missing = [&](const Procedure& declared) {
    const auto defines_it = [&](const Procedure& one) {
      return one.body != nullptr && one.name == declared.name;
    };
    return declared.body == nullptr && is_guests(*declared.token) && declared.same_as == nullptr &&
           std::none_of(unit_->procedures.begin(), unit_->procedures.end(), defines_it);
  };
  // Only the generator knows whether it is used, and that takes as long as the parser.
  if (std::any_of(unit_->procedures.begin(), unit_->procedures.end(), is_missing))
    generate_program(*unit_, {});
  return std::nullopt;
} catch (const Refusal& refusal) {
  return unit_->sources->problem_at(refusal.place, refusal.message);
}

bool Module::defines(std::string_view name) const {
  const Symbol* const symbol = find_symbol(*unit_, name);
  if (symbol == nullptr) return false;
  return symbol->variable != nullptr
             ? symbol->variable->is_defined
             : !symbol->procedures.empty() && symbol->procedures.front()->body != nullptr;
}

std::shared_ptr<const Program> Module::plain_program(const Procedure& procedure) {
  std::shared_ptr<const Program>& known = plain_programs_[&procedure];
  if (known == nullptr) known = generate_entry(*unit_, procedure, {});
  return known;
}

bool Module::calls(std::string_view caller, std::string_view function) try {
  const Place end = *procedure_named(*unit_, function).body->last;
  const auto program = plain_program(procedure_named(*unit_, caller));
  return std::any_of(program->sites.begin(), program->sites.end(), [&](const Site& site) {
    return site.place.file == end.file && site.place.begin == end.begin;
  });
} catch (const Refusal&) {
  return true;
}

Entry& Module::entry(std::string_view function, std::span<const std::string> listened,
                     bool moments) {
  std::string key = (moments ? "stepped " : "") + std::string(function);
  for (const std::string& name : listened) key.append(" ").append(name);
  std::unique_ptr<Entry>& known = entries_[key];
  if (known != nullptr) return *known;
  if (problem_) throw std::logic_error(problem_->path + ": " + problem_->message.key);
  Following following{.moments = moments};
  for (const std::string& name : listened)
    following.listened.push_back(&procedure_named(*unit_, name));
  try {
    const Procedure& procedure = procedure_named(*unit_, function);
    known = std::make_unique<MachineEntry>(moments || !listened.empty()
                                               ? generate_entry(*unit_, procedure, following)
                                               : plain_program(procedure),
                                           procedure, following, vectors_, patience_);
  } catch (const Refusal& refusal) {
    known =
        std::make_unique<RefusedEntry>(unit_->sources->problem_at(refusal.place, refusal.message));
  }
  return *known;
}

std::optional<Problem> problem_in_brackets(std::string_view text) try {
  Tokens tokens = scan_code(text);
  // A directive has signs of its own.
  bool in_directive = false;
  std::erase_if(tokens, [&](const Token& token) {
    if (token.starts_line || token.kind == Token::Kind::end) in_directive = token.is("#");
    return in_directive;
  });
  ready_to_parse(tokens);
  return std::nullopt;
} catch (const Refusal& refusal) {
  return Sources{.files = {{"", std::string(text)}}}.problem_at(refusal.place, refusal.message);
}

}  // namespace shmup::cpp
