#include "common/course/code/versions.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/course/code/code_world.h"
#include "common/cpp/scan/lexer.h"
#include "common/text/percent.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

std::optional<cpp::Problem> problem_in_text(const std::string& text) {
  if (text.size() > max_version_bytes)
    return cpp::Problem{{"version.too_long", {std::to_string(max_version_bytes)}}};
  return cpp::problem_in_brackets(text);
}

std::optional<Trouble> first_undefined(const TaughtSource& source, const cpp::Module& module) {
  for (const Editable& editable : source.editables) {
    if (module.defines("shmup::" + editable.key())) continue;
    const std::string head =
        editable.defined.is_function ? join(split_words(editable.head()), " ") : editable.name;
    return Trouble{&editable, {{"version.keep_head", {head}}}};
  }
  return std::nullopt;
}

}  // namespace

int Trouble::line() const {
  return problem.line + 1 + (is_in_version ? in->region().first : 0);
}

Message Trouble::at_line() const {
  return {"version.at_line", {std::to_string(line())}, {problem.message}};
}

Message Trouble::described() const {
  return {"version.in_function",
          {in != nullptr ? in->name : problem.path, std::to_string(line())},
          {problem.message}};
}

Trouble trouble_at(const Chapter& chapter, const cpp::Problem& problem) {
  const TaughtSource& source = chapter.taught->source();
  if (problem.path.starts_with(versions_path))
    return {source.find(problem.path.substr(versions_path.size())), problem, true};
  return {source.at_line(problem.path, problem.line), problem};
}

std::optional<Trouble> trouble_with(const Chapter& chapter, const sim::Versions& versions,
                                    const std::string& suspect) {
  if (versions.empty()) return std::nullopt;
  const TaughtSource& source = chapter.taught->source();
  for (const auto& [key, text] : versions) {
    if (const auto problem = problem_in_text(text))
      return Trouble{source.find(key), *problem, true};
  }
  const auto module = chapter.taught->compiled_with(version_edits(versions));
  std::optional<cpp::Problem> problem = module->problem();
  std::optional<Trouble> trouble = problem ? std::nullopt : first_undefined(source, *module);
  if (trouble && versions.contains(trouble->in->key()))
    return Trouble{trouble->in, trouble->problem, true};
  if (!problem && !trouble) problem = module->problem_with_guests(versions_path);
  if (problem) trouble = trouble_at(chapter, *problem);
  if (!trouble || trouble->is_in_version) return trouble;
  return Trouble{source.find(versions.contains(suspect) ? suspect : versions.rbegin()->first),
                 {{"version.breaks_another", {}, {trouble->described()}}},
                 true};
}

void check_versions(const Chapter& chapter, const sim::Versions& versions) {
  for (const auto& [key, text] : versions) {
    if (chapter.has_rules || chapter.taught->source().find(key) == nullptr)
      throw BadInput({"version.unknown", {key.substr(0, 80), chapter.id}});
  }
  if (const auto trouble = trouble_with(chapter, versions)) throw BadInput(trouble->described());
}

bool is_the_courses(const Editable& editable, std::string_view text) {
  return std::any_of(lesson::languages.begin(), lesson::languages.end(),
                     [&](lesson::Language one) { return trim(text) == editable.text(one); });
}

bool is_in_a_tick(const Chapter& chapter, const Editable& editable, const sim::Versions& versions) {
  const auto module = chapter.taught->compiled_with(version_edits(versions));
  const std::string tick = "shmup::" + chapter.id + "::update";
  return editable.defined.is_function && module->defines(tick) &&
         module->calls(tick, "shmup::" + editable.key());
}

bool would_hide(const Chapter& chapter, const std::string& key, std::string_view stand_in,
                const sim::Versions& edits) {
  if (edits.contains(key)) return true;
  if (edits.empty() || chapter.taught->source().find(key) == nullptr) return false;
  const TaughtSource& source = chapter.taught->source();
  const auto module = chapter.taught->compiled_with({});
  const auto calls = [&](const std::string& caller, const Editable& one) {
    return one.defined.is_function && module->calls("shmup::" + caller, "shmup::" + one.key());
  };
  const cpp::Tokens words = cpp::scan_code(stand_in);
  const auto is_still_called = [&](const Editable& one) {
    const auto names_it = [&](const cpp::Token& word) { return word.is(one.name); };
    return std::any_of(words.begin(), words.end(), names_it) && one.key() != key && calls(key, one);
  };
  return std::any_of(edits.begin(), edits.end(), [&](const auto& edit) {
    const Editable* const edited = source.find(edit.first);
    return edited != nullptr && calls(key, *edited) &&
           std::none_of(source.editables.begin(), source.editables.end(), [&](const Editable& one) {
             return is_still_called(one) && calls(one.key(), *edited);
           });
  });
}

bool bears_on(const Chapter& chapter, const Editable& editable, const sim::Versions& versions) {
  if (editable.space == chapter.id) return true;
  for (const lesson::Step& step : chapter.lesson().steps) {
    for (const std::string& name : step.directives.words("code")) {
      if (key_of_listed(chapter.folder, name) == editable.key()) return true;
    }
  }
  // A constant leaves no trace in the code that uses it.
  if (!editable.defined.is_function) return versions.contains(editable.key());
  return is_in_a_tick(chapter, editable, versions);
}

std::optional<Trouble> fault_in(const Chapter& chapter, const sim::World& world) {
  const CodeWorld& coded = CodeWorld::of(world);
  const cpp::Problem* const fault =
      coded.stopped_by() != nullptr ? coded.stopped_by() : coded.code().last_fault();
  if (fault == nullptr || !coded.code().has_versions()) return std::nullopt;
  return trouble_at(chapter, *fault);
}

lesson::Region running_region(const Editable& editable, const sim::Versions& versions,
                              lesson::Language language) {
  const auto version = versions.find(editable.key());
  return version == versions.end() ? editable.region(language)
                                   : lesson::rewritten(editable.region(language), version->second);
}

std::optional<cpp::Function> formula_under(const Chapter& owner, const Formula& taught,
                                           const sim::Versions& versions) {
  if (versions.empty()) return std::nullopt;
  const std::string text = owner.source_with_helpers(taught.id, versions);
  if (text == *taught.source) return std::nullopt;
  const cpp::Signature& signature = taught.function->signature;
  return cpp::parse_answer(signature, text).function.value_or(cpp::Function{signature});
}

std::string versions_word(const sim::Versions& versions) {
  std::string word;
  for (const auto& [key, text] : versions) {
    for (const char byte : fmt::format("{} {} {}", key, text.size(), text)) {
      if ((byte >= 'a' && byte < end_of_versions_word) || (byte >= '0' && byte <= '9')) {
        word += byte;
      } else {
        word += byte == ' ' ? "." : fmt::format("_{:02x}", static_cast<unsigned char>(byte));
      }
    }
  }
  return word + end_of_versions_word;
}

sim::Versions read_versions_word(std::string_view word) {
  if (!word.ends_with(end_of_versions_word)) throw BadInput({"scene.garbled"});
  std::string plain(word.substr(0, word.size() - 1));
  replace_all(plain, ".", " ");
  replace_all(plain, "_", "%");
  plain = percent_decoded(plain);
  sim::Versions versions;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::size_t key_end = rest.find(' ');
    const std::size_t text_start = rest.find(' ', key_end + 1) + 1;
    const double size =
        parse_number(rest.substr(key_end + 1, text_start - key_end - 1)).value_or(-1);
    if (text_start == 0 || size < 0 || size > static_cast<double>(rest.size() - text_start))
      throw BadInput({"scene.garbled"});
    const std::string_view text = rest.substr(text_start, static_cast<std::size_t>(size));
    versions[std::string(rest.substr(0, key_end))] = text;
    rest.remove_prefix(text_start + text.size());
  }
  return versions;
}

}  // namespace shmup::course
