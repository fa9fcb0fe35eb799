#include "common/exercise/causes.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "common/course/answer/strange_names.h"
#include "common/cpp/box/other_names.h"
#include "common/exercise/source_text.h"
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

bool is_declaration(const std::vector<Word>& words, std::size_t at) {
  if (at == 0 || !words[at].is_name || !words[at - 1].is_name) return false;
  static const std::set<std::string_view> no_types = {"return", "else", "case", "do",
                                                      "and",    "or",   "not",  "throw"};
  return words[at - 1].line == words[at].line && !no_types.contains(words[at - 1].text);
}

const Word* declaration_in(const std::vector<Word>& words, std::string_view name) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at].text == name && is_declaration(words, at)) return &words[at];
  }
  return nullptr;
}

// The compiler names only the Mathf of Mathf.Sin, or the glm of glm::radians.
course::StrangeName as_written(const std::string& name, int line, const std::vector<Word>& words) {
  auto word = std::find_if(words.begin(), words.end(), [&](const Word& candidate) {
    return candidate.line == line && candidate.text == name;
  });
  course::StrangeName whole = {name};
  if (word == words.end()) return whole;
  const bool is_library = cpp::is_foreign_library(name);
  while (++word != words.end() && (word->text == ":" || (is_library && word->text == ".") ||
                                   (word->is_name && !(word - 1)->is_name))) {
    whole.text += word->text;
  }
  // A single colon is that of ?:
  if (!is_library && !whole.text.starts_with(name + "::")) whole.text = name;
  whole.called = word != words.end() && word->text == "(";
  return whole;
}

std::optional<Message> as_standard_name(const std::string& name, std::string_view source) {
  for (const StandardHeader& header : standard_headers) {
    const std::vector<std::string> offered = split_words(header.offers);
    if (std::find(offered.begin(), offered.end(), name) == offered.end()) continue;
    const bool included = source.find(std::string("<") + header.name + ">") != std::string::npos;
    const char* key = lower_case(name) != name ? "compile.needs_header"
                      : included               ? "compile.needs_std"
                                               : "compile.standard_name";
    return Message{key, {name, header.name}};
  }
  return std::nullopt;
}

std::vector<std::string> names_known_at(int line, const std::vector<Word>& words, bool called) {
  std::vector<std::string> known =
      split_words(called ? "while return" : "return const double float bool else");
  for (std::size_t at = 0; at < words.size() && words[at].line <= line; ++at) {
    if (is_declaration(words, at)) known.emplace_back(words[at].text);
  }
  for (const StandardHeader& header : standard_headers) {
    for (const std::string& name : split_words(called ? header.offers : "")) {
      if (name == lower_case(name)) known.push_back(name);
    }
  }
  return known;
}

// The words after the < in each loop's condition, up to its end.
std::vector<std::vector<Word>> loop_limits(const std::vector<Word>& words) {
  std::vector<std::vector<Word>> limits;
  int semicolons_to_go = -1;
  bool reading = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view text = words[at].text;
    if (text == "for" || text == "while") semicolons_to_go = text == "for" ? 1 : 0;
    if (text == ";") --semicolons_to_go;
    if (text == "{") semicolons_to_go = -1;
    reading = reading && semicolons_to_go == 0 && text != "&" &&
              (text != ")" || words[at + 1 < words.size() ? at + 1 : at].text == "-");
    if (reading) {
      limits.back().push_back(words[at]);
    } else if (semicolons_to_go == 0 && text == "<") {
      limits.emplace_back();
      reading = true;
    }
  }
  return limits;
}

bool is_number(const Word& word) {
  return std::isdigit(static_cast<unsigned char>(word.text[0])) != 0;
}

// A number, or a name that #define or const gives to one.
bool is_fixed(const Word& word, const std::vector<Word>& words) {
  const Word* declared = declaration_in(words, word.text);
  if (declared == nullptr || declared + 3 >= words.data() + words.size()) return is_number(word);
  if (declared[-1].text == "define") return is_number(declared[1]);
  return declared[1].text == "=" && is_number(declared[2]) && declared[2].text != "0" &&
         declared[3].text == ";";
}

}  // namespace

Message why_unknown(const std::string& name, int line, std::string_view source,
                    const Exercise& exercise) {
  const std::vector<Word> words = words_of(source);
  if (const Word* declared = declaration_in(words, name)) {
    return {declared->line > line ? "compile.defined_below" : "compile.out_of_scope",
            {name, std::to_string(declared->line)}};
  }
  const course::StrangeName written = as_written(name, line, words);
  if (std::optional<Message> standard = as_standard_name(name, source)) return *standard;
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
  const std::vector<Word> words = words_of(source);
  const Word* fixed = nullptr;
  std::vector<std::vector<Word>> limits = loop_limits(words);
  for (std::vector<Word>& limit : limits) {
    const bool or_equal = !limit.empty() && limit[0].text == "=";
    if (or_equal) limit.erase(limit.begin());
    if (limit.empty()) continue;
    const auto is_minus = [](const Word& word) { return word.text == "-"; };
    if (of_a_list && is_fixed(limit[0], words)) {
      if (fixed == nullptr) fixed = limit.data();
    } else if (or_equal && std::none_of(limit.begin(), limit.end(), is_minus)) {
      return {"crash.index.one_past"};
    }
  }
  if (fixed != nullptr) return {"crash.index.fixed_size", {std::string(fixed->text)}};
  return {of_a_list ? "crash.index" : "crash.index.array"};
}

std::optional<Message> find_slip(std::string_view source) {
  const std::vector<Word> words = words_of(source);
  const auto text = [&](std::size_t at) { return at < words.size() ? words[at].text : ""; };
  for (std::size_t start = 0; start < words.size(); ++start) {
    const bool is_for = text(start) == "for";
    if ((!is_for && text(start) != "if") || text(start + 1) != "(") continue;
    std::string parts;  // the signs that divide what is in the brackets
    std::size_t after = start + 2;
    for (int depth = 1; depth > 0 && after < words.size(); ++after) {
      const char sign = text(after)[0];
      depth += sign == '(' ? 1 : sign == ')' ? -1 : 0;
      if (depth == 1 && (sign == ',' || sign == ';' || sign == ':')) parts += sign;
    }
    const std::string line = std::to_string(words[start].line);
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
  return declaration_in(words_of(source), name) != nullptr;
}

}  // namespace shmup::exercise
