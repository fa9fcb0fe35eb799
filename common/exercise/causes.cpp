#include "common/exercise/causes.h"

#include <algorithm>
#include <set>

#include "common/course/answer/strange_names.h"
#include "common/cpp/box/other_names.h"
#include "common/cpp/scan/lexer.h"
#include "common/math/world.h"
#include "common/text/near_miss.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

struct StandardHeader {
  const char* name;
  const char* offers;  // those in capitals are macros, and take no std::
};

constexpr StandardHeader standard_headers[] = {
    {"algorithm", "min max clamp minmax sort find find_if min_element max_element"},
    {"array", "array"},
    {"cassert", ""},
    {"cfloat", "FLT_EPSILON FLT_MAX FLT_MIN DBL_EPSILON DBL_MAX DBL_MIN"},
    {"climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX LLONG_MIN"},
    {"cmath",
     "sin cos tan asin acos atan atan2 sqrt cbrt pow hypot exp log abs fabs round lround floor "
     "ceil "
     "trunc fmod remainder fmin fmax copysign lerp isnan isinf isfinite signbit M_PI INFINITY "
     "HUGE_VAL NAN"},
    {"cstddef", "size_t"},
    {"cstdint", "int32_t int64_t uint32_t uint64_t"},
    {"cstdio", "printf puts"},
    {"cstdlib", "exit rand"},
    {"functional", "function"},
    {"iostream", "cout cerr endl"},
    {"limits", "numeric_limits"},
    {"map", "map"},
    {"math.h", ""},
    {"numbers", "numbers"},
    {"numeric", "accumulate midpoint"},
    {"optional", "optional"},
    {"stdio.h", ""},
    {"stdlib.h", ""},
    {"string", "string"},
    {"utility", "swap pair"},
    {"vector", "vector"},
};

constexpr std::pair<std::string_view, double> course_constants[] = {
    {"pi", pi},
    {"world_width", world_width},
    {"world_height", world_height},
    {"ticks_per_second", ticks_per_second}};

bool is_declaration(const cpp::Tokens& words, std::size_t at) {
  if (at == 0 || !words[at].is_word() || !words[at - 1].is_word()) return false;
  static const std::set<std::string_view> no_types = {"return", "else", "case", "do",
                                                      "and",    "or",   "not",  "throw"};
  return words[at - 1].line == words[at].line && !no_types.contains(words[at - 1].text);
}

const cpp::Token* declaration_in(const cpp::Tokens& words, std::string_view name) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at].text == name && is_declaration(words, at)) return &words[at];
  }
  return nullptr;
}

// The compiler names only the Mathf of Mathf.Sin, or the glm of glm::radians.
course::StrangeName as_written(const std::string& name, int line, const cpp::Tokens& words) {
  auto word = std::find_if(words.begin(), words.end(), [&](const cpp::Token& candidate) {
    return candidate.line + 1 == line && candidate.is_word() && candidate.is(name);
  });
  course::StrangeName whole = {name};
  if (word == words.end()) return whole;
  const bool is_library = cpp::is_foreign_library(name);
  while ((++word)->is("::") || (is_library && word->is(".")) ||
         (word->is_word() && !(word - 1)->is_word())) {
    whole.text += word->text;
  }
  whole.called = word->is("(");
  return whole;
}

std::optional<Message> as_standard_name(const std::string& name, const cpp::Tokens& words) {
  for (const StandardHeader& header : standard_headers) {
    const std::vector<std::string> offered = split_words(header.offers);
    if (std::find(offered.begin(), offered.end(), name) == offered.end()) continue;
    const std::string bracketed = std::string("<") + header.name + ">";
    const bool included = std::any_of(words.begin(), words.end(), [&](const cpp::Token& word) {
      return cpp::included_header(&word) == bracketed;
    });
    const char* key = lower_case(name) != name ? "compile.needs_header"
                      : included               ? "compile.needs_std"
                                               : "compile.standard_name";
    return Message{key, {name, header.name}};
  }
  return std::nullopt;
}

std::vector<std::string> names_known_at(int line, const cpp::Tokens& words, bool called) {
  std::vector<std::string> known =
      split_words(called ? "while return" : "return const double float bool else");
  for (std::size_t at = 0; at < words.size() && words[at].line < line; ++at) {
    if (is_declaration(words, at)) known.emplace_back(words[at].text);
  }
  for (const StandardHeader& header : standard_headers) {
    for (const std::string& name : split_words(called ? header.offers : "")) {
      if (name == lower_case(name)) known.push_back(name);
    }
  }
  return known;
}

// The < or <= in each loop's condition, and the words after it up to its end.
std::vector<cpp::Tokens> loop_limits(const cpp::Tokens& words) {
  std::vector<cpp::Tokens> limits;
  int semicolons_to_go = -1;
  bool reading = false;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::string_view text = words[at].text;
    if (text == "for" || text == "while") semicolons_to_go = text == "for" ? 1 : 0;
    if (text == ";") --semicolons_to_go;
    if (text == "{") semicolons_to_go = -1;
    reading = reading && semicolons_to_go == 0 && text != "&&" && text != "&" &&
              (text != ")" || words[at + 1].is("-"));
    if (reading) {
      limits.back().push_back(words[at]);
    } else if (semicolons_to_go == 0 && (text == "<" || text == "<=")) {
      limits.push_back({words[at]});
      reading = true;
    }
  }
  return limits;
}

bool is_count(const cpp::Token& word) {
  return word.kind == cpp::Token::Kind::number && word.text.find('.') == std::string_view::npos;
}

// A whole number, or a name that #define or const gives to one.
bool is_fixed(const cpp::Token& word, const cpp::Tokens& words) {
  const cpp::Token* declared = declaration_in(words, word.text);
  if (declared == nullptr) return is_count(word);
  if (declared[-1].is("define")) return is_count(declared[1]);
  return declared[1].is("=") && is_count(declared[2]) && !declared[2].is("0") &&
         declared[3].is(";");
}

}  // namespace

Message why_unknown(const std::string& name, int line, std::string_view source,
                    const Exercise& exercise) {
  const cpp::Tokens words = cpp::scan_code(source);
  if (const cpp::Token* declared = declaration_in(words, name)) {
    return {declared->line >= line ? "compile.defined_below" : "compile.out_of_scope",
            {name, std::to_string(declared->line + 1)}};
  }
  const course::StrangeName written = as_written(name, line, words);
  if (std::optional<Message> standard = as_standard_name(name, words)) return *standard;
  const bool means_pi = cpp::own_spelling(written.text, written.called) == "pi";
  for (const auto& [constant, value] : course_constants) {
    if (name == constant) return {"compile.no_constant", {name, exact_number(value)}};
    if (means_pi && constant == "pi" && declaration_in(words, "pi") == nullptr)
      return {"compile.no_constant", {written.text, exact_number(value)}};
  }
  if (std::optional<Message> translated =
          course::translate_name(written, exercise.formula, exercise.chapter->quantities)) {
    // The file may have its own names for the arguments.
    if (translated->key != "name.symbol" ||
        declaration_in(words, translated->details[1]) != nullptr)
      return *translated;
  }
  if (const std::optional<std::string> meant =
          near_miss(name, names_known_at(line, words, written.called)))
    return {"problem.misspelt_name", {name, *meant}};
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at - 1].text == name && is_declaration(words, at))
      return {"compile.unknown_type", {name}};
  }
  return {written.called ? "compile.unknown_function" : "compile.unknown_name", {written.text}};
}

Message why_no_header(const std::string& header) {
  std::vector<std::string> known;
  for (const StandardHeader& standard : standard_headers) known.emplace_back(standard.name);
  // The .h of <iostream.h> or <cmath.h> is a slip too.
  const std::string stem = header.substr(0, header.find('.'));
  const std::optional<std::string> meant =
      std::find(known.begin(), known.end(), stem) != known.end() ? stem : near_miss(header, known);
  if (meant) return {"compile.no_header", {header, *meant}};
  return {"compile.foreign_header", {header}};
}

Message why_out_of_range(std::string_view source, bool of_a_list) {
  if (const std::optional<Message> slip = find_slip(source))
    return {"crash.index.slip", {}, {*slip}};
  const cpp::Tokens words = cpp::scan_code(source);
  const cpp::Token* fixed = nullptr;
  const std::vector<cpp::Tokens> limits = loop_limits(words);
  for (const cpp::Tokens& limit : limits) {
    if (limit.size() < 2) continue;
    const auto is_minus = [](const cpp::Token& word) { return word.is("-") || word.is("--"); };
    if (of_a_list && is_fixed(limit[1], words)) {
      if (fixed == nullptr) fixed = &limit[1];
    } else if (limit[0].is("<=") && std::none_of(limit.begin(), limit.end(), is_minus)) {
      return {"crash.index.one_past"};
    }
  }
  if (fixed != nullptr) return {"crash.index.fixed_size", {std::string(fixed->text)}};
  return {of_a_list ? "crash.index" : "crash.index.array"};
}

std::optional<Message> find_slip(std::string_view source) {
  const cpp::Tokens words = cpp::scan_code(source);
  const auto text = [&](std::size_t at) { return at < words.size() ? words[at].text : ""; };
  for (std::size_t start = 0; start < words.size(); ++start) {
    const bool is_for = text(start) == "for";
    if ((!is_for && text(start) != "if") || text(start + 1) != "(") continue;
    std::string parts;  // the signs that divide what is in the brackets
    std::size_t after = start + 2;
    for (int depth = 1; depth > 0 && after < words.size(); ++after) {
      const std::string_view sign = text(after);
      depth += sign == "(" ? 1 : sign == ")" ? -1 : 0;
      if (depth == 1 && (sign == "," || sign == ";" || sign == ":")) parts += sign;
    }
    const std::string line = std::to_string(words[start].line + 1);
    if (is_for && (parts == ",," || parts == ";," || parts == ",;"))
      return Message{"slip.commas", {line}};
    if (is_for && text(start + 4) == ";" && is_declaration(words, start + 3))
      return Message{"slip.no_value", {line, std::string(text(start + 3))}};
    if (text(after) == ";" && (is_for ? text(after + 1) == "{" : text(after + 1) != "else"))
      return Message{"slip.semicolon", {line, std::string(text(start))}};
    start = after - 1;
  }
  return std::nullopt;
}

bool declares(std::string_view source, std::string_view name) {
  return declaration_in(cpp::scan_code(source), name) != nullptr;
}

}  // namespace shmup::exercise
