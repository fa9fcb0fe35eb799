#include "common/exercise/diagnostic.h"

#include <algorithm>
#include <charconv>

#include "common/cpp/problem.h"
#include "common/cpp/scan/lexer.h"
#include "common/exercise/causes.h"
#include "common/exercise/source_text.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

struct Explained {
  std::string_view words;  // GCC's or clang's
  const char* key;
};

// The first match wins.
constexpr Explained common_errors[] = {
    {"exceeds maximum object size", "compile.too_much_memory"},
    {"array is too large", "compile.too_much_memory"},
    {"unterminated", "compile.unclosed_comment"},
    {"missing terminating", "compile.unclosed_quote"},
    {"expected '}'", "compile.unclosed_brace"},
    {"function-definition is not allowed", "compile.unclosed_brace"},
    {"function definition is not allowed", "compile.unclosed_brace"},
    {"expected declaration before '}'", "compile.extra_brace"},
    {"extraneous closing brace", "compile.extra_brace"},
    {"expected unqualified-id before 'return'", "compile.extra_brace"},
    {"expected ';' before ')'", "compile.brackets"},
    {"extraneous ')'", "compile.brackets"},
    {"expected ')'", "compile.brackets"},
    {"expected '('", "compile.brackets"},
    {"expected ';'", "compile.semicolon"},
    {"expected ',' or ';'", "compile.semicolon"},
    {"expected primary-expression", "compile.incomplete"},
    {"expected expression", "compile.incomplete"},
    {"'operator%'", "compile.remainder"},
    {"'operator^'", "compile.power"},
    {"invalid operands to binary expression", "compile.operands"},
    {"'min", "compile.mixed_types"},
    {"'max", "compile.mixed_types"},
    {"'clamp", "compile.mixed_types"},
    {"is ambiguous", "compile.ambiguous"},
    {"no matching function", "compile.arguments"},
    {"too few arguments", "compile.arguments"},
    {"too many arguments", "compile.arguments"},
    {"cannot be used as a function", "compile.missing_times"},
    {"is not a function or function pointer", "compile.missing_times"},
    {"numeric literal operator", "compile.missing_times"},
    {"invalid suffix", "compile.missing_times"},
    {"return-type", "compile.no_return"},
    {"return-statement with no value", "compile.no_return"},
    {"read-only", "compile.read_only"},
    {"const-qualified", "compile.read_only"},
    {"returns a const value", "compile.read_only"},
    {"lvalue required", "compile.equals"},
    {"is not assignable", "compile.equals"},
    {"redeclaration", "compile.twice"},
    {"redefinition", "compile.twice"},
    {"shadows a parameter", "compile.twice"},
    {"conflicting declaration", "compile.twice"},
    {"narrow", "compile.narrowing"},
    {"no member named", "compile.no_member"},
    {"use of non-static member function", "compile.needs_call"},
    {"use of member function", "compile.needs_call"},
    {"member function must be called", "compile.needs_call"},
    {"could not convert", "compile.wrong_type"},
    {"cannot convert", "compile.wrong_type"},
    {"invalid initialization of reference", "compile.wrong_type"},
    {"no viable conversion", "compile.wrong_type"},
};

bool mentions(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

// In English, GCC spells a Japanese name as \U00006ce2.
std::string with_letters(std::string_view said) {
  constexpr std::size_t digits = 8;
  std::string text;
  while (!said.empty()) {
    unsigned code = 0;
    if (said.size() >= 2 + digits && said.starts_with("\\U") &&
        std::from_chars(&said[2], said.data() + 2 + digits, code, 16).ptr ==
            said.data() + 2 + digits) {
      append_character(text, code);
      said.remove_prefix(2 + digits);
    } else {
      text += said[0];
      said.remove_prefix(1);
    }
  }
  return printable(text);
}

std::string first_quoted(std::string_view said) {
  const std::size_t start = said.find('\'') + 1;
  return std::string(said.substr(start, said.find('\'', start) - start));
}

// The lerp of "call of overloaded 'lerp(double&)'", or of "'double std::lerp(double)' conflicts".
std::string first_quoted_name(std::string_view said) {
  const std::string quoted = first_quoted(said);
  const std::string start = quoted.substr(0, quoted.find_first_of("(["));
  const std::string_view name = trim(start);
  return std::string(name.substr(name.find_last_of(" :") + 1));
}

// A name of the learner's that a standard header has too, as a function or as a macro.
std::optional<Message> explain_clash(std::string_view said, const Diagnostic& at,
                                     std::string_view source) {
  const bool two_meanings = mentions_any(said, {"is ambiguous", "different kind of", "ambiguating",
                                                "conflicts with", "differ only in"});
  const bool macro = mentions(said, "expected unqualified-id");
  for (const std::string& name : {first_quoted_name(said), at.excerpt.marked}) {
    if ((two_meanings || (macro && name != lower_case(name))) && declares(source, name))
      return Message{"compile.clash", {name}};
  }
  return std::nullopt;
}

Message explain(std::string_view said, const Diagnostic& at, std::string_view source,
                const Exercise& exercise) {
  const std::optional<Message> slip = find_slip(source);
  if (slip && slip->details[0] == std::to_string(at.line)) return *slip;
  if (mentions_any(said, {"was not declared", "has not been declared", "undeclared identifier",
                          "is not a member of 'std'", "in namespace 'std'", "does not name a type",
                          "unknown type name", "no template named"})) {
    return why_unknown(first_quoted_name(said), at.line, source, exercise);
  }
  if (mentions(said, "file not found")) return why_no_header(first_quoted(said));
  if (mentions(said, ": No such file"))
    return why_no_header(std::string(said.substr(0, said.find(": No such file"))));
  if (std::optional<Message> clash = explain_clash(said, at, source)) return *clash;
  for (const Explained& known : common_errors) {
    if (mentions(said, known.words)) return {known.key};
  }
  return {"compile.other"};
}

void point_at(Diagnostic& diagnostic, std::string_view source, int line, std::size_t column) {
  const std::vector<std::string_view> lines = split_lines(source);
  if (line < 1 || lines.empty()) return;
  diagnostic.line = std::min(line, static_cast<int>(lines.size()));
  const std::string_view text = lines[static_cast<std::size_t>(diagnostic.line - 1)];
  const std::size_t start = std::min(column, text.size());
  const cpp::Token first = cpp::scan(text.substr(start)).front();
  const bool whole =
      first.begin == 0 && (first.is_word() || first.kind == cpp::Token::Kind::number);
  diagnostic.excerpt = course::excerpt_at(text, {{}, start, whole ? first.text.size() : 1});
}

void point_after_code_above(Diagnostic& diagnostic, std::string_view source) {
  std::string_view above;
  for (const cpp::Token& token : cpp::scan_code(source)) {
    if (token.line + 1 < diagnostic.line) above = source.substr(0, token.end);
  }
  if (above.empty()) return;
  point_at(diagnostic, source, cpp::position_in(source, above.size()).line,
           above.size() - (above.rfind('\n') + 1));
}

// The line and column, from 1, after the first "your_file.cpp:" in `text`; zeros if there is none.
std::pair<int, int> place_in(std::string_view text) {
  const std::string prefix = std::string(learner_file) + ":";
  for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string_view::npos;) {
    at += prefix.size();
    int line = 0;
    int column = 1;
    const char* const end = text.data() + text.size();
    const char* const next = std::from_chars(text.data() + at, end, line).ptr;
    if (next != end) std::from_chars(next + 1, end, column);
    if (line > 0) return {line, std::max(column, 1)};
  }
  return {0, 0};
}

}  // namespace

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::any_of(signs.begin(), signs.end(),
                     [&](std::string_view sign) { return mentions(text, sign); });
}

std::optional<Diagnostic> first_error(std::string_view output, std::string_view source,
                                      const Exercise& exercise) {
  constexpr std::string_view sign = "error: ";
  constexpr std::size_t longest_quote = 300;
  const std::size_t at = output.find(sign);
  if (at == std::string_view::npos) return std::nullopt;
  const std::size_t line_start = output.rfind('\n', at) + 1;
  const std::string_view where = output.substr(line_start, at - line_start);
  const std::string said =
      with_letters(output.substr(at + sign.size(), output.find('\n', at) - at - sign.size())
                       .substr(0, longest_quote));

  Diagnostic diagnostic = {{"compile.other"}, said};
  if (where.starts_with(glue_file)) return diagnostic;
  // An error inside a standard header is traced back to the learner's line that led there.
  const auto [line, column] = place_in(where.starts_with(learner_file) ? where : output);
  point_at(diagnostic, source, line, static_cast<std::size_t>(std::max(column - 1, 0)));
  const bool in_a_header =
      !where.starts_with(learner_file) &&
      cpp::scan_code(diagnostic.excerpt.before + diagnostic.excerpt.marked).front().is("#");
  diagnostic.explanation =
      in_a_header ? Message{"compile.in_header"} : explain(said, diagnostic, source, exercise);

  // A missing ; is noticed only at the next line's first word.
  if (diagnostic.explanation.key == "compile.semicolon" && trim(diagnostic.excerpt.before).empty())
    point_after_code_above(diagnostic, source);

  const std::optional<Lookalike> lookalike = find_lookalike(source);
  if (lookalike && lookalike->line <= line) {
    const char* key = lookalike->found == "\u3000" ? "compile.wide_space"
                      : lookalike->meant == " "    ? "compile.odd_space"
                                                   : "compile.lookalike";
    diagnostic = {{key, {lookalike->found, lookalike->meant}}};
    point_at(diagnostic, source, lookalike->line, lookalike->column);
  }
  return diagnostic;
}

}  // namespace shmup::exercise
