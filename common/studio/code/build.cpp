#include "common/studio/code/build.h"

#include <algorithm>

#include "common/cpp/compile.h"
#include "common/cpp/generate/generate.h"
#include "common/cpp/parse/parse.h"
#include "common/embedded/files.h"
#include "common/studio/code/calls.h"
#include "common/studio/run/engine.h"

namespace shmup::studio {
namespace {

constexpr std::string_view game_path = "game.cpp";
constexpr std::string_view around_a_game = R"(#include "shmup.h"
namespace shmup::game {
#include "game.cpp"
}
)";

// A game may have a `start` for a purpose of its own, unless an export could call it as the hook.
const cpp::Token* mistaken_hook(const cpp::Unit& unit, const std::string& name) {
  const cpp::Symbol* const symbol = cpp::find_symbol(unit, "shmup::game::" + name);
  if (symbol == nullptr) return nullptr;
  for (const cpp::Procedure* procedure : symbol->procedures) {
    if (name != "start" || procedure->parameters[0].fallback != nullptr) return procedure->token;
  }
  const cpp::TypeRef type = symbol->variable != nullptr ? symbol->variable->type : nullptr;
  const bool is_callable =
      type != nullptr &&
      (type->is(cpp::Sort::callable) ||
       (type->is(cpp::Sort::pointer) && type->element->is(cpp::Sort::function)) ||
       (type->is(cpp::Sort::record) && type->record->is_closure));
  return is_callable ? symbol->variable->token : nullptr;
}

// Its slider shows it already, unless the code sets it too.
bool only_slides(const cpp::Object& global, const std::vector<Slider>& sliders,
                 const cpp::Tokens& tokens) {
  const auto is_its = [&](const Slider& slider) { return slider.parameter.key == global.name; };
  const auto sets_it = [&](const cpp::Token& token) {
    if (&token <= global.token || !token.is(global.name)) return false;
    const std::string_view next = (&token + 1)->text;
    const std::string_view last = (&token - 1)->text;
    return next == "=" || next == "++" || next == "--" || last == "++" || last == "--" ||
           (next.size() == 2 && next[1] == '=' &&
            std::string_view("=!<>").find(next[0]) == next.npos);
  };
  return std::any_of(sliders.begin(), sliders.end(), is_its) &&
         std::none_of(tokens.begin(), tokens.end(), sets_it);
}

Message for_a_game(const Message& message) {
  if (message.key == "problem.unknown_name" && message.details[0].starts_with("sprites::"))
    return {"studio.unknown_picture", message.details};
  if (message.key != "problem.argument_count") return message;
  for (const CallGroup& group : calls_of_header(lesson::Language::en)) {
    for (const CallHelp& call : group.calls) {
      if (call.name == message.details[0])
        return {"studio.with_example", {call.example}, {message}};
    }
  }
  return message;
}

}  // namespace

Message Mistake::described() const {
  if (!tick) return {"studio.at_line", {std::to_string(line)}, {message}};
  return {"studio.at_tick", {std::to_string(*tick), std::to_string(line)}, {message}};
}

Build::Build(const Game& game, Formulas& formulas)
    : source_(game.source), sprites_(sprites_with(game.art)) {
  std::optional<cpp::Problem> early = source_.size() > max_game_bytes
                                          ? cpp::too_long(source_, max_game_bytes)
                                          : cpp::problem_in_brackets(source_);
  if (early) {
    early->path = game_path;
    mistake_ = placed(*early);
    return;
  }
  const std::map<std::string_view, std::string> files = {
      {"shmup.h", std::string(embedded::read(calls_header))},
      {"formulas.h", formulas.header_for(source_)},
      {"sprites.h", sprites_header(sprites_)},
      {game_path, source_}};
  const auto find_include = [&](std::string_view path) -> std::optional<std::string_view> {
    const auto found = files.find(path);
    return found != files.end() ? std::optional<std::string_view>(found->second) : std::nullopt;
  };
  const cpp::Module& module =
      module_.emplace(around_a_game, find_include, std::vector<cpp::HostVector>());
  if (const std::optional<cpp::Problem>& problem = module.problem()) {
    mistake_ = placed(*problem);
    mistake_->message = for_a_game(problem->message);
    return;
  }
  const cpp::Sources& sources = *module.unit().sources;
  while (sources.files[own_file_].path != game_path) ++own_file_;
  for (const cpp::Doubt& doubt : sources.doubts) {
    if (!doubt_ && is_own(doubt.place))
      doubt_ = placed(sources.problem_at(doubt.place, {doubt.key}));
  }
  try {
    find_hooks();
    program_ = generated(false);
    find_state();
  } catch (const cpp::Refusal& refusal) {
    mistake_ = placed(sources.problem_at(refusal.place, refusal.message));
  }
}

void Build::find_hooks() {
  constexpr const char* names[] = {"start", "update", "draw"};
  for (std::size_t hook = 0; hook < std::size(names); ++hook) {
    const std::vector<cpp::Procedure*> found =
        cpp::find_procedures(unit(), std::string("shmup::game::") + names[hook]);
    const auto plain = std::find_if(found.begin(), found.end(), [](const cpp::Procedure* one) {
      return one->parameters.empty();
    });
    if (const cpp::Token* other =
            plain == found.end() ? mistaken_hook(unit(), names[hook]) : nullptr)
      cpp::refuse(*other, "studio.hook_with_parameters", {names[hook]});
    if (plain == found.end()) continue;
    hooks_.push_back(*plain);
    routines_[hook] = static_cast<int>(hooks_.size());
  }
  if (routine_of(Hook::update) == 0 && routine_of(Hook::draw) == 0)
    cpp::refuse({}, "studio.no_hooks");
}

std::shared_ptr<const cpp::Program> Build::generated(bool moments) const {
  cpp::Following following{.moments = moments, .blamed_file = own_file_};
  for (const Engine::Call& call : Engine::calls())
    following.provided.push_back(
        cpp::find_procedures(unit(), "shmup::" + std::string(call.name)).at(0));
  return cpp::generate_program(unit(), hooks_, following);
}

const std::shared_ptr<const cpp::Program>& Build::stepped_program() const {
  if (!stepped_program_) stepped_program_ = generated(true);
  return stepped_program_;
}

void Build::find_state() {
  std::vector<std::pair<const cpp::Object*, int>> all = program_->globals;
  std::sort(all.begin(), all.end(), [](const auto& one, const auto& other) {
    return one.first->token->begin < other.first->token->begin;
  });
  sliders_ = sliders_in(source_).sound;
  for (const auto& [object, address] : all) {
    if (static_cast<std::size_t>(address + cpp::cells_in(object->type)) > max_game_cells / 2)
      cpp::refuse(*object->token, "fault.memory.limited", {"", std::to_string(max_game_cells)});
    if (object->is_text || object->type->is_const || object->type->is_reference()) continue;
    const cpp::Datum datum{std::string(object->name), object->type,
                           cpp::lasting_key | cpp::whole_cell(address)};
    if (is_own(*object->token) && !only_slides(*object, sliders_, unit().tokens))
      globals_.push_back(datum);
    if (is_own(*object->token) || object->name == "__random") state_.push_back(datum);
  }
}

// What goes wrong in no line of the game's is put at its start.
Mistake Build::placed(const cpp::Problem& problem) const {
  if (problem.path != game_path) return {problem.message};
  return {problem.message, problem.offset, problem.length,
          cpp::position_in(source_, problem.offset).line};
}

}  // namespace shmup::studio
