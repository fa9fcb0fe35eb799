#include "common/cpp/scan/preprocessor.h"

#include <algorithm>
#include <map>
#include <set>

#include "common/cpp/library/index.h"
#include "common/cpp/library/left_out.h"
#include "common/cpp/limits.h"
#include "common/cpp/scan/lexer.h"
#include "common/cpp/scan/macros.h"

namespace shmup::cpp {
namespace {

using Line = std::span<const Token>;

// Counting one of these as undefined would take a branch that a compiler, which knows it, does not.
void refuse_compiler_macro(const Token& token) {
  static const std::vector<std::string> starts = split_words(
      "_GLIBCXX_ _GNU_ _STDC_ __ATOMIC_ __BIGGEST_ __CHAR __DBL_ __DEC __DEPRECATED __ELF_ "
      "__EXCEPTIONS __FINITE_ __FLOAT_ __FLT __FXSR_ __GCC_ __GLIBC __GNUC_ __GXX_ __INT __LDBL_ "
      "__LONG_ __MMX_ __NO_INLINE __ORDER_ __PIC_ __PIE_ __PTRDIFF_ __SCHAR_ __SHRT_ __SIG_ "
      "__SIZE_ __SIZEOF_ __SSE_ __SSE2_ __STDCPP_ __STDC_ __STRICT_ __UINT __VERSION_ __WCHAR_ "
      "__WINT_ __BYTE_ __amd64 __cpp_ __gnu_ __has_ __linux __pic_ __pie_ __unix __x86_64 "
      "__COUNTER_ __DATE_ __FILE_ __LINE_ __TIME __align __bool_");
  const std::string_view name = token.text;
  if (name.starts_with('_') && name != "__INTEL_COMPILER" && name != "__CHAR_UNSIGNED__" &&
      std::any_of(starts.begin(), starts.end(),
                  [name](const std::string& start) { return name.starts_with(start); }))
    refuse(token, "unsupported.word", {name});
}

// <% for {, and the like; a text's own suffix; and a word that a backslash continues on the next
// line.
void refuse_rare_spellings(const Tokens& tokens) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const Token& first = tokens[i - 1];
    const Token& second = tokens[i];
    if (second.line > first.line && !second.starts_line && first.is_word() &&
        (second.is_word() || second.kind == Token::Kind::number) &&
        first.text.data()[first.text.size()] == '\\' && second.text.data()[-1] == '\n')
      refuse({first, second}, "unsupported.word", {std::string(first.text) + "\\"});
    if (first.kind == Token::Kind::string && first.end == second.begin &&
        second.text.starts_with('_') && !second.text.starts_with("__"))
      refuse({first, second}, "unsupported.word", {"\"…\"" + std::string(second.text)});
    if (!(first.is("<") || first.is("%")) || second.text.size() != 1 || first.end != second.begin)
      continue;
    const std::string both{first.text[0], second.text[0]};
    if (both == "<%" || both == "<:" || both == "%:")
      refuse({first, second}, "unsupported.word", {both});
  }
}

// Of a #pragma. Others only tune warnings or speed.
bool changes_the_verdict(Line line) {
  Line words = line.subspan(2);
  while (!words.empty() && lists_word(" GCC diagnostic omp ", words[0].text))
    words = words.subspan(1);
  return !words.empty() &&
         lists_word(" error interface ivdep pack pch_preprocess poison pop_macro push_macro ",
                    words[0].text);
}

// An included file is seldom the one being typed in, so each is cut up only when it has changed.
Tokens tokens_of(const Sources::File& file, std::uint16_t number) {
  struct Scanned {
    std::string text;
    Tokens tokens;
  };
  thread_local std::map<std::string, Scanned> known;
  Scanned& last = known[file.path];
  if (last.tokens.empty() || last.text != file.text) {
    last.text = file.text;
    last.tokens = scan_code(last.text);
  }
  Tokens tokens = last.tokens;
  for (Token& token : tokens) {
    token.file = number;
    token.text = {file.text.data() + token.begin, token.end - token.begin};
  }
  return tokens;
}

class Preprocessor {
 public:
  Preprocessor(Sources& sources, const Preprocessing& how)
      : sources_(sources), how_(how), macros_(sources.texts) {
    define_library_macros({});
    for (const std::string& header : sources.headers) define_library_macros(header);
  }

  Tokens read_program(const Tokens& tokens) {
    out_.reserve(tokens.size());
    read_file(tokens);
    out_.push_back(tokens.back());
    return std::move(out_);
  }

 private:
  struct Condition {
    const Token* start;
    bool is_on;
    bool is_settled;  // a branch was taken, or the whole #if is skipped
    bool has_else = false;
  };

  static bool starts_directive(const Token& token) { return token.starts_line && token.is("#"); }

  void read_file(const Tokens& tokens) {
    refuse_rare_spellings(tokens);
    std::vector<Condition> conditions;
    const Token* const last = &tokens.back();
    for (const Token* next = tokens.data(); next != last;) {
      const bool is_on = conditions.empty() || conditions.back().is_on;
      const Token* const first = next;
      if (starts_directive(*first)) {
        next = std::find_if(first + 1, last, [](const Token& token) { return token.starts_line; });
        const Line line(first, next);
        if (line.size() > 1 && !read_condition(line, conditions) && is_on) read_directive(line);
      } else {
        next = std::find_if(first, last, starts_directive);
        if (is_on) read_code({first, next}, next != last);
      }
    }
    if (!conditions.empty())
      refuse(*conditions.back().start, "problem.unclosed_bracket", {"#if", "#endif"});
  }

  void read_code(Line code, bool before_a_directive) {
    const std::size_t first = out_.size();
    try {
      macros_.expand(code, out_);
    } catch (const Refusal&) {
      // A compiler lets a macro's arguments go on after a # line.
      if (before_a_directive) sources_.unsure_of.insert("problem.unclosed_bracket");
      throw;
    }
    for (Token& token : std::span(out_).subspan(first))
      token.headers_above = static_cast<std::uint8_t>(sources_.headers.size());
  }

  bool read_condition(Line line, std::vector<Condition>& conditions) {
    const Token& word = line[1];
    if (word.is("if") || word.is("ifdef") || word.is("ifndef")) {
      const bool skipped = !conditions.empty() && !conditions.back().is_on;
      const bool is_on =
          !skipped &&
          (word.is("if") ? holds(line) : is_defined(named_macro(line)) == word.is("ifdef"));
      conditions.push_back({&word, is_on, is_on || skipped});
      return true;
    }
    if (!word.is("elif") && !word.is("else") && !word.is("endif")) return false;
    if (conditions.empty() || (conditions.back().has_else && !word.is("endif")))
      refuse({line[0], word}, "problem.unopened_bracket", {directive_name(line), "#if"});
    Condition& open = conditions.back();
    open.has_else = word.is("else");
    open.is_on = !open.is_settled && (!word.is("elif") || holds(line));
    open.is_settled = open.is_settled || open.is_on;
    if (word.is("endif")) conditions.pop_back();
    return true;
  }

  static std::string directive_name(Line line) { return "#" + std::string(line[1].text); }

  [[noreturn]] static void refuse_line(Line line) {
    refuse({line.front(), line.back()}, "problem.bad_directive", {directive_name(line)});
  }

  static const Token& named_macro(Line line) {
    if (line.size() > 2 && line[2].kind == Token::Kind::stray) refuse_stray(line[2]);
    if (line.size() < 3 || !line[2].is_word()) refuse_line(line);
    return line[2];
  }

  void refuse_real_macro(const Token& name) const {
    refuse_compiler_macro(name);
    if (!sources_.headers.empty() && is_missing_macro(name.text, sources_.headers))
      refuse(name, "unsupported.library", {name.text});
  }

  bool is_defined(const Token& name) const {
    if (!macros_.defines(name.text)) refuse_real_macro(name);
    if (name.text.starts_with('_')) sources_.unsure_of.insert("problem.error_directive");
    return macros_.defines(name.text);
  }

  static Token as_truth(Token token, bool truth) {
    token.kind = Token::Kind::number;
    token.text = truth ? "1" : "0";
    return token;
  }

  bool holds(Line line) {
    Tokens asked;
    for (std::size_t i = 2; i < line.size(); ++i) {
      if (!line[i].is("defined")) {
        asked.push_back(line[i]);
        continue;
      }
      const std::size_t bracket =
          i + 3 < line.size() && line[i + 3].is(")") && line[i + 1].is("(") ? 1 : 0;
      if (i + 1 == line.size() || !line[i + 1 + bracket].is_word()) refuse_line(line);
      asked.push_back(as_truth(line[i], is_defined(line[i + 1 + bracket])));
      i += 1 + 2 * bracket;
    }
    Tokens expression;
    macros_.expand(asked, expression);
    if (expression.empty()) refuse_line(line);
    for (Token& token : expression) {
      if (token.is("defined")) refuse(token, "unsupported.word", {token.text});
      if (token.is("sizeof")) refuse_line(line);
      refuse_real_macro(token);
      if (token.kind == Token::Kind::name) token = as_truth(token, false);
      // Here every whole number has 64 bits.
      if (token.kind == Token::Kind::number && token.text.find_first_of("lL") == token.text.npos)
        token.text = sources_.texts.emplace_back(std::string(token.text) + "l");
    }
    expression.push_back({.file = line[0].file, .begin = line.back().end, .end = line.back().end});
    try {
      return how_.holds(expression);
    } catch (const Refusal&) {
      // There a compiler only warns of an overflow.
      sources_.unsure_of.insert("problem.constant_fails");
      throw;
    }
  }

  void read_directive(Line line) {
    const Token& word = line[1];
    if (word.is("define")) {
      named_macro(line);
      macros_.define(line.subspan(2));
    } else if (word.is("undef")) {
      macros_.undefine(named_macro(line).text);
    } else if (word.is("include")) {
      if (!how_.ignores_includes) include(line);
    } else if (lists_word(" assert ident import include_next line sccs unassert ", word.text) ||
               word.kind == Token::Kind::number ||
               (word.is("pragma") && changes_the_verdict(line))) {
      const Place place(line.front(), line.back());
      refuse(place, "unsupported.word", {sources_.quoted(place)});
    } else if (word.is("pragma")) {
      if (line.size() > 2 && line[2].is("once")) read_once_.insert(sources_.files[word.file].path);
    } else if (word.is("error")) {
      const Place place(line.front(), line.back());
      refuse(place, "problem.error_directive", {sources_.quoted(place)});
    } else if (!word.is("warning")) {
      refuse_line(line);
    }
  }

  void include(Line line) {
    if (line.size() < 3) refuse_line(line);
    if (line.back().is(";")) refuse(line.back(), "problem.unexpected", {";"});
    const Place place(line[2], line.back());
    const std::string_view written = sources_.text_at(place);
    const bool quoted = line.size() == 3 && line[2].kind == Token::Kind::string;
    if (macros_.defines(line[2].text) || line[2].text.starts_with("__"))
      refuse(place, "unsupported.header", {written});
    if (!quoted && !(written.starts_with('<') && written.ends_with('>'))) refuse_line(line);
    const std::string path(written.substr(1, written.size() - 2));
    if (const auto text = quoted && how_.find_include ? how_.find_include(path) : std::nullopt) {
      if (!read_once_.contains(path)) read_included(path, *text, place);
    } else if (!is_standard_header(path)) {
      if (const auto meant = quoted ? std::nullopt : standard_header_like(path))
        refuse(place, "problem.misspelt_name", {written, "<" + *meant + ">"});
      refuse(place, "unsupported.header", {path});
    } else if (std::count(sources_.headers.begin(), sources_.headers.end(), path) == 0) {
      sources_.headers.push_back(path);
      define_library_macros(path);
      if (is_left_out_header(path)) sources_.unsure_of.insert("problem.error_directive");
    }
    if (path == "cassert" || path == "assert.h") define_assert();
  }

  // Anew at each #include, by NDEBUG as it is then.
  void define_assert() {
    static const Tokens on = scan_code("assert(claim) __assert(claim)", library_file);
    static const Tokens off = scan_code("assert(claim) void()", library_file);
    const Tokens& tokens = macros_.defines("NDEBUG") ? off : on;
    macros_.define({tokens.data(), tokens.size() - 1});
  }

  void read_included(const std::string& path, std::string_view text, Place place) {
    if (++depth_ > max_source_nesting || sources_.files.size() >= library_file)
      refuse(place, "limit.nesting", {std::to_string(max_source_nesting)});
    const auto file = static_cast<std::uint16_t>(sources_.files.size());
    sources_.files.push_back({path, std::string(text)});
    read_file(included_.emplace_back(tokens_of(sources_.files.back(), file)));
    --depth_;
  }

  // Each section once, so that a later #include does not undo an #undef.
  void define_library_macros(std::string_view header) {
    for (const LibrarySection& section : library_sections()) {
      if (section.macros.empty() || defined_.contains(&section)) continue;
      if (header.empty() ? !section.headers.empty() : !section.comes_with(header)) continue;
      defined_.insert(&section);
      for (const Line line : section.macros) macros_.define(line);
    }
  }

  Sources& sources_;
  const Preprocessing& how_;
  Macros macros_;
  Tokens out_;
  std::deque<Tokens> included_;
  std::set<std::string> read_once_;
  std::set<const LibrarySection*> defined_;
  int depth_ = 0;
};

}  // namespace

Tokens preprocess(Sources& sources, const Tokens& tokens, const Preprocessing& how) {
  return Preprocessor(sources, how).read_program(tokens);
}

}  // namespace shmup::cpp
