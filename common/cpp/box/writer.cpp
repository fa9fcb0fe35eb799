// Writes the box's tokens out again, with the mends that make them standard C++.
#include <algorithm>

#include "common/cpp/box/boxed.h"
#include "common/cpp/library/index.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

// What the library's macros stand for, in words that every compiler has.
constexpr std::pair<std::string_view, std::string_view> standard_spellings[] = {
    {"__infinity", "std::numeric_limits<float>::infinity()"},
    {"__not_a_number", "std::numeric_limits<float>::quiet_NaN()"},
    {"__fail", "[](auto...) { std::abort(); }"}};

class TokenWriter {
 public:
  TokenWriter(const Boxed& boxed, std::string_view name)
      : tokens_(boxed.unit.tokens), name_(name), spelt_(tokens_.size()) {
    std::vector<Mend> mends = boxed.mends;
    std::erase_if(mends, [](const Mend& mend) {
      return mend.first->in_library() || mend.last->in_library();
    });
    // The parser may read a token more than once. A narrower mend goes inside a wider one.
    const auto order = [](const Mend& mend) {
      return std::tuple(mend.last - mend.first, mend.first, mend.replaces, !mend.after.empty(),
                        mend.before);
    };
    std::sort(mends.begin(), mends.end(),
              [&](const Mend& a, const Mend& b) { return order(a) < order(b); });
    const auto same = [&](const Mend& a, const Mend& b) { return order(a) == order(b); };
    mends.erase(std::unique(mends.begin(), mends.end(), same), mends.end());
    for (std::size_t i = 0; i < tokens_.size(); ++i) spelt_[i] = spelling_of(tokens_[i]);
    for (const Mend& mend : mends) {
      for (const Token* token = mend.first; mend.replaces && token <= mend.last; ++token)
        spelt(token).clear();
      spelt(mend.first).insert(0, mend.before);
      spelt(mend.last) += mend.after;
    }
    for (const Procedure& procedure : boxed.unit.procedures) {
      if (procedure.body != nullptr && (&procedure == boxed.answer || &procedure == boxed.pasted))
        keep_compilers_quiet(procedure);
    }
  }

  // In the answer, each typed line is indented once more. Statements that shared a line get their
  // own, unless braces on that line hold them.
  std::string text(std::size_t first, std::size_t end, bool is_answer) const {
    std::string text;
    std::size_t indent = 0;
    const Token* closer = tokens_.data();
    for (std::size_t i = first; i < end; ++i) {
      const Token& token = tokens_[i];
      const Token& before = tokens_[i - 1];
      if (token.starts_line)
        indent = token.indent + (is_answer && i > first && i + 1 < end ? 2U : 0U);
      if (i > first && (token.starts_line || (before.is(";") && &token > closer))) {
        const bool follows_definition =
            !is_answer && indent == 0 && before.starts_line && before.is("}");
        text += follows_definition ? "\n\n" : "\n";
        text.append(indent, ' ');
      } else if (i > first && !before.joined &&
                 (token.after_space || would_run_together(before, token))) {
        text += ' ';
      }
      if (token.partner > 0 && !(token.is("{") && (&token)[1].starts_line))
        closer = std::max(closer, &token + token.partner);
      text += spelt_[i];
    }
    return text.empty() ? text : text + "\n";
  }

 private:
  // In an export, the world's constants are global.
  std::string spelling_of(const Token& token) const {
    for (const auto& [ours, standard] : standard_spellings) {
      if (token.is(ours)) return std::string(standard);
    }
    if (token.is("3.14159265358979323846") && !declares("pi")) return "pi";
    const Token* const after = &token + 1;
    const bool is_our_space =
        (token.is("shmup") || (token.is("::") && after->is("shmup"))) && !declares("shmup");
    const bool follows_our_space =
        token.is("::") && (&token)[-1].is("shmup") && !declares("shmup") && !declares(after->text);
    if (is_our_space || follows_our_space) return "";
    return std::string(token.is(answer_name) ? name_ : token.text);
  }

  bool declares(std::string_view name) const {
    return std::any_of(tokens_.begin(), tokens_.end(), [name](const Token& token) {
      return token.is(name) && token.file == 0 &&
             ((&token)[1].is("=") || (&token)[1].is("{") || (&token)[-1].is("double"));
    });
  }

  // Tokens that were apart may have come together: by a macro, or where one was left out.
  static bool would_run_together(const Token& before, const Token& token) {
    const bool are_both_symbols =
        before.kind == Token::Kind::symbol && token.kind == Token::Kind::symbol;
    if (!are_both_symbols)
      return before.kind != Token::Kind::symbol && token.kind != Token::Kind::symbol;
    return before.end != token.begin && before.partner == 0 && token.partner == 0 &&
           !token.is(";") && !token.is(",") && !before.is(">") && !token.is("::");
  }

  std::string& spelt(const Token* token) {
    return spelt_[static_cast<std::size_t>(token - tokens_.data())];
  }

  // The checker has seen a return reached, and an argument may well go unused.
  void keep_compilers_quiet(const Procedure& procedure) {
    const Stmt& body = *procedure.body;
    const bool ends_in_return =
        !body.body.empty() && body.body.back()->kind == Stmt::Kind::give_back;
    if (!ends_in_return && !procedure.result->is(Sort::nothing))
      spelt(body.last).insert(0, "  return {};\n");
    for (const Parameter& parameter : procedure.parameters) {
      const auto uses_it = [&](const Token& token) { return token.text == parameter.name->text; };
      if (parameter.name != nullptr && std::none_of(body.first, body.last, uses_it))
        spelt(parameter.name) += " [[maybe_unused]]";
    }
  }

  const Tokens& tokens_;
  std::string_view name_;
  std::vector<std::string> spelt_;
};

}  // namespace

StandardCpp written_out(const Boxed& boxed, std::string_view name) {
  const TokenWriter writer(boxed, name);
  const std::string outside = writer.text(boxed.file_start, boxed.answer_start, false);
  // A pasted function with the right name needs nothing around it.
  const std::string answer =
      boxed.pasted_path == name ? "" : writer.text(boxed.answer_start, boxed.answer_end, true);
  StandardCpp written{outside + (outside.empty() || answer.empty() ? "" : "\n") + answer,
                      outside.empty(),
                      {"cmath"}};
  const Tokens tokens = scan_code(written.text);
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    if (!tokens[i - 2].is("std")) continue;
    if (const auto header = header_of(tokens[i].text, true)) written.headers.insert(*header);
  }
  return written;
}

}  // namespace shmup::cpp
