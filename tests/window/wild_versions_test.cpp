// Views, readings and plots under versions that give any value. The sanitizers are the main judge.
#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "common/app/shell/unseen_frame.h"
#include "common/course/code/edits.h"
#include "common/cpp/parse/parse.h"
#include "common/platform/files/test_support.h"
#include "common/platform/render/off_screen.h"
#include "common/ui/pixels.h"
#include "common/ui/plots.h"
#include "tests/support/course.h"
#include "tests/support/screen.h"

namespace shmup {
namespace {

// A version cannot call rand, so it asks the test through an exercise's formula. This first
// argument asks for a random bit, and those below it whether a function is to go wild.
constexpr int asks_for_a_bit = -7'000'000;

// {0} is the formula, and {1} its other arguments.
constexpr const char* wild_helpers = R"(
bool asked(int question) {{ return {0}(question{1}) != 0; }}
unsigned fresh_seed() {{
  unsigned seed = 0;
  for (int bit = 0; bit < 12; ++bit) seed = 2 * seed + asked({2});
  return seed;
}}
unsigned rolled(unsigned& seed, unsigned sides) {{
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 12) % sides;
}}
double wild_real(unsigned& seed) {{
  const double huge = 1e300;
  const double endless = huge * huge;
  const double all[] = {{0, -1, 1e-300, 300, -5000, 3e9, huge, -huge, endless, -endless,
                        endless - endless, endless - endless}};
  return all[rolled(seed, 12)];
}}
long long wild_whole(unsigned& seed, long long most) {{
  const long long all[] = {{0, 1, 2, 7, 40, -1, -50, 5000, most, -most - 1}};
  return all[rolled(seed, 10)];
}}
)";

// Statements that give some of the numbers in `object` wild values.
std::string spoiling(const std::string& object, cpp::TypeRef type, int depth = 0) {
  if (type->is_numeric()) {
    const std::string whole =
        fmt::format("wild_whole(seed, {})",
                    type->number == cpp::Type::int64 ? "9223372036854775807" : "2147483647");
    return fmt::format(
        "if (rolled(seed, rarity) == 0) {{\nauto was = {0};\n{0} = (decltype(was))({1});\n}}\n",
        object, cpp::is_floating(type->number) ? "wild_real(seed)" : whole);
  }
  const bool is_vector = cpp::is_library_type(type, "vector");
  if (is_vector || cpp::is_library_type(type, "array")) {
    const std::string element = fmt::format("element{}", depth);
    const std::string resizing = fmt::format(
        "if (rolled(seed, 4) == 0) {}.resize(rolled(seed, 2) * rolled(seed, 600));\n", object);
    return fmt::format("{}for (auto& {} : {}) {{\n{}}}\n", is_vector ? resizing : "", element,
                       object, spoiling(element, type->record->template_arguments[0], depth + 1));
  }
  std::string statements;
  if (type->record == nullptr || type->record->is_library) return statements;
  for (const cpp::Field* field : type->record->fields)
    statements += spoiling(fmt::format("{}.{}", object, field->name), field->type, depth);
  return statements;
}

// The function as it was, and then its result and its arguments spoiled if the test says so.
std::string wild_version(const course::Editable& function, const cpp::Procedure& procedure,
                         int question) {
  std::string sane = function.text();
  sane.insert(sane.find(function.head()) + function.head().find(function.name + "("), "sane_");
  const bool has_result = !procedure.result->is(cpp::Sort::nothing);
  std::string spoil = has_result ? spoiling("result", procedure.result) : "";
  std::vector<std::string> arguments;
  for (const cpp::Object* argument : procedure.arguments) {
    // One with no name has the function's.
    arguments.emplace_back(argument->name == function.name ? "{}" : argument->name);
    if (argument->type->is_reference() && !argument->type->element->is_const)
      spoil += spoiling(arguments.back(), argument->type->element);
  }
  return fmt::format(
      "{}\n{}{{\n{}sane_{}({});\nif (asked({})) {{\nunsigned seed = fresh_seed();\n"
      "const unsigned rarity = 1 + rolled(seed, {});\n{}}}\n{}}}\n",
      sane, function.head(), has_result ? "auto result = " : "", function.name,
      join(arguments, ", "), question, procedure.result->is_numeric() ? 1 : 6, spoil,
      has_result ? "return result;\n" : "");
}

std::string views_of(const course::Chapter& chapter) {
  std::string text;
  for (const auto& file :
       std::filesystem::directory_iterator(SHMUP_ROOT "/chapters/" + chapter.folder)) {
    if (file.is_regular_file() && !file.path().filename().string().starts_with("logic"))
      text += testing::bytes_of(file.path());
  }
  return text;
}

// A version of each function that the chapter's compiled code calls.
class WildCode {
 public:
  WildCode(const course::Chapter& chapter, Random& random) : random_(random) {
    const course::Formula& channel = *chapter.formula(chapter.accepted.at(0));
    std::string zeros;
    for (std::size_t i = 1; i < channel.function->signature.arguments.size(); ++i) zeros += ", 0";
    std::string helpers =
        fmt::format(fmt::runtime(wild_helpers), channel.id, zeros, asks_for_a_bit);
    const std::string views = views_of(chapter);
    const auto reference = chapter.taught->compiled_with({});
    for (const course::Editable& function : chapter.taught->source().editables) {
      if (function.space != chapter.id || function.name == channel.id ||
          views.find("<" + function.name + ">") == std::string::npos ||
          !function.defined.is_function)
        continue;
      names_.push_back(function.name);
      const auto procedures = cpp::find_procedures(reference->unit(), "shmup::" + function.key());
      code.overrides.versions[function.key()] =
          std::exchange(helpers, "") +
          wild_version(function, *procedures.at(0),
                       asks_for_a_bit - static_cast<int>(names_.size()));
    }
    code.overrides.formulas[channel.id] =
        [this, caller = std::make_shared<cpp::Caller>(*channel.function)](
            std::span<const double> arguments) -> double {
      const double asked = asks_for_a_bit - arguments[0];
      if (asked == 0) return random_.whole(0, 1);
      if (asked >= 1 && asked <= static_cast<double>(names_.size())) {
        const bool goes_wild = wild == names_[static_cast<std::size_t>(asked) - 1];
        spoiled += goes_wild ? 1 : 0;
        return goes_wild ? 1 : 0;
      }
      return caller->call(arguments).value.as_double();
    };
  }
  WildCode(const WildCode&) = delete;

  // Each in its turn.
  const std::string& next_name() { return names_[turn_++ % names_.size()]; }

  course::Code code;
  std::string wild;  // the function that spoils what it gives
  int spoiled = 0;

 private:
  Random& random_;
  std::vector<std::string> names_;
  std::size_t turn_ = 0;
};

void check_drawing(ui::Ui& ui, const course::Play& play, ui::Canvas::Role role) {
  app::lay_out_unseen(ui, play.chapter(), [&] {
    ui::Canvas canvas(ui, play, play.timeline().main(), {0, 0, 640, 330}, role);
    play.chapter().draw(play.world(), canvas);
    canvas.finish();
    for (const ui::Handle& handle : canvas.handles()) {
      for (const sim::Assignment& change : handle.drag(handle.at + Vec2{9, 9})) {
        if (std::isnan(change.value)) FAIL_CHECK(handle.id << " sets no number");
      }
    }
    ui::Plots plots(ui, play, {650, 0}, 300);
    play.chapter().plot(play.world(), plots);
    plots.finish();
    const auto& corners = ImGui::GetWindowDrawList()->VtxBuffer;
    CHECK(corners.size() < 500'000);
    CHECK(std::all_of(corners.begin(), corners.end(), [](const ImDrawVert& corner) {
      return std::isfinite(corner.pos.x + corner.pos.y);
    }));
  });
  platform::discard_off_screen_frame();
}

void play_wildly(int rounds) {
  using Role = ui::Canvas::Role;
  constexpr std::array roles = {Role::full, Role::full,  Role::full,
                                Role::half, Role::ghost, Role::thumbnail};
  testing::Screen screen(640, 480);
  screen.app.settle();
  Random random{18};
  for (const auto& chapter : testing::chapters_under_test()) {
    CAPTURE(chapter->id);
    WildCode wild(*chapter, random);
    const auto module =
        chapter->taught->compiled_with(course::version_edits(wild.code.overrides.versions));
    if (module->problem()) FAIL(module->problem()->path << module->problem()->message.key);
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      course::Play play(*chapter, step);
      wild.wild = "";
      play.use(wild.code);
      for (int round = 0; round < rounds; ++round) {
        CAPTURE(step + 1, round);
        // A wild state and a wild result take turns.
        wild.wild = round % 2 == 0 ? "update" : wild.next_name();
        CAPTURE(wild.wild);
        play.reset();
        play.catch_up();
        play.step_forward({.fire = true});
        const sim::Parameter& parameter =
            chapter->parameters[random.next() % chapter->parameters.size()];
        if (random.whole(0, 2) == 0)
          play.set({parameter.key, testing::any_value(parameter, random)});
        play.set_paused(random.whole(0, 1) == 0);
        testing::readings_of(play.world());
        play.world().mark();
        check_drawing(screen.app.ui(), play, roles[random.next() % roles.size()]);
      }
    }
    CHECK(wild.spoiled >= rounds);
  }
}

}  // namespace

TEST_CASE("every step can be drawn and measured, whatever values its versions give") {
  play_wildly(4);
}

TEST_CASE("the same, for some minutes", "[.wild]") {
  play_wildly(200);
}

}  // namespace shmup
