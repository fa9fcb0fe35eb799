#include "common/cpp/scan/macros.h"

#include <algorithm>

#include "common/cpp/limits.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

constexpr std::string_view rest_of_arguments = "__VA_ARGS__";

// The ) of the __VA_OPT__( at `start`.
std::size_t option_end(std::span<const Token> body, std::size_t start) {
  std::size_t end = start;
  for (int depth = 0; ++end < body.size();) {
    depth += body[end].is("(") ? 1 : body[end].is(")") ? -1 : 0;
    if (depth <= 0) break;
  }
  const auto joins = [&](std::size_t i) {
    return i < body.size() && body[i].text.starts_with('#');
  };
  if (joins(start - 1) || joins(start + 2) || joins(end + 1))
    refuse(body[start], "unsupported.word", {"## __VA_OPT__"});
  return end;
}

Tokens without_first_space(Tokens argument) {
  if (!argument.empty()) argument.front().after_space = false;
  return argument;
}

}  // namespace

// The tokens still to be read: those that macros gave, and then the text's own.
class Macros::Input {
 public:
  explicit Input(std::span<const Token> text) : text_(text) {}

  // Null at the end. A macro may be used again once all its tokens are read.
  const Token* peek() {
    for (; !open_.empty() && open_.back().ends_at == pending_.size(); open_.pop_back()) {
      open_.back().macro->is_expanding = false;
      owes_a_space_ = owes_a_space_ || open_.back().ends_in_space;
    }
    if (!pending_.empty()) return &pending_.back();
    return text_.empty() ? nullptr : text_.data();
  }

  Token take() {
    Token token = *peek();
    token.after_space = std::exchange(owes_a_space_, false) || token.after_space;
    if (pending_.empty()) {
      text_ = text_.subspan(1);
    } else {
      pending_.pop_back();
    }
    return token;
  }

  bool owes_a_space() const { return owes_a_space_; }

  void put_back(Macro& macro, const Tokens& tokens, bool ends_in_space) {
    macro.is_expanding = true;
    open_.push_back({&macro, pending_.size(), ends_in_space});
    pending_.insert(pending_.end(), tokens.rbegin(), tokens.rend());
  }

 private:
  struct Open {
    Macro* macro;
    std::size_t ends_at;
    bool ends_in_space;
  };
  bool owes_a_space_ = false;
  std::span<const Token> text_;
  Tokens pending_;
  std::vector<Open> open_;
};

void Macros::define(std::span<const Token> line) {
  Macro macro;
  std::size_t next = 1;
  const auto accept = [&](std::string_view text) {
    const bool found = next < line.size() && line[next].is(text);
    if (found) ++next;
    return found;
  };
  macro.takes_arguments = line.size() > 1 && !line[1].after_space && accept("(");
  while (macro.takes_arguments && !accept(")")) {
    const bool separated = macro.parameters.empty() || accept(",");
    if (!separated && next < line.size() && line[next].is("..."))
      refuse(line[next], "unsupported.word", {std::string(line[next - 1].text) + "..."});
    if (!separated || next == line.size() || !(line[next].is_word() || line[next].is("...")))
      refuse({line.front(), line.back()}, "problem.bad_directive", {"#define"});
    if (std::count(macro.parameters.begin(), macro.parameters.end(), line[next].text) > 0)
      refuse(line[next], "problem.declared_twice", {line[next].text});
    count_tokens(macro.parameters.size() / 16, line[next]);
    macro.parameters.push_back(line[next].is("...") ? rest_of_arguments : line[next].text);
    ++next;
  }
  macro.body = line.subspan(next);
  if (!macro.body.empty() && (macro.body.front().is("##") || macro.body.back().is("##")))
    refuse({line.front(), line.back()}, "problem.bad_directive", {"#define"});
  for (; macro.takes_arguments && next < line.size(); ++next) {
    if (line[next].is("__VA_OPT__") && next + 2 < line.size() && line[next + 2].is("##"))
      refuse(line[next + 2], "problem.unexpected", {"##"});
    if (!line[next].is("#")) continue;
    count_tokens(macro.parameters.size() / 16, line[next]);
    const std::string_view quoted = next + 1 < line.size() ? line[next + 1].text : "";
    if (quoted != "__VA_OPT__" &&
        std::count(macro.parameters.begin(), macro.parameters.end(), quoted) == 0)
      refuse(line[next], "problem.unexpected", {"#"});
  }
  macros_[line.front().text] = macro;
  initials_.set(static_cast<unsigned char>(line.front().text[0]));
}

bool Macros::expand(std::span<const Token> tokens, Tokens& out) {
  Input input(tokens);
  while (input.peek() != nullptr) {
    Token token = input.take();
    const bool may_be_one = token.is_word() && !token.never_expands &&
                            initials_[static_cast<unsigned char>(token.text[0])];
    const auto found = may_be_one ? macros_.find(token.text) : macros_.end();
    if (found == macros_.end()) {
      if (token.is("__COUNTER__")) refuse(token, "unsupported.word", {token.text});
      out.push_back(token.is("__LINE__") ? made_token(std::to_string(token.line + 1), token)
                                         : token);
      continue;
    }
    Macro& macro = found->second;
    token.never_expands = macro.is_expanding;
    if (token.never_expands ||
        (macro.takes_arguments && (input.peek() == nullptr || !input.peek()->is("(")))) {
      out.push_back(token);
      continue;
    }
    if (++depth_ > max_source_nesting)
      refuse(token, "limit.nesting", {std::to_string(max_source_nesting)});
    std::vector<Tokens> arguments;
    if (macro.takes_arguments) arguments = read_arguments(macro, token, input);
    bool ends_in_space = false;
    const Tokens given = substituted(macro, token, std::move(arguments), ends_in_space);
    input.put_back(macro, given, ends_in_space);
    --depth_;
  }
  return input.owes_a_space();
}

// Stretches `use` over the arguments.
std::vector<Tokens> Macros::read_arguments(const Macro& macro, Token& use, Input& input) {
  const std::size_t wanted = macro.parameters.size();
  const bool takes_any_more = wanted > 0 && macro.parameters.back() == rest_of_arguments;
  const Token opener = input.take();
  std::vector<Tokens> arguments(1);
  for (int depth = 0;;) {
    if (input.peek() == nullptr) refuse(opener, "problem.unclosed_bracket", {"(", ")"});
    const Token token = input.take();
    count_tokens(1, use);
    use.end = std::max(use.end, token.end);
    depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    if (depth < 0) break;
    if (depth == 0 && token.is(",") && !(takes_any_more && arguments.size() == wanted)) {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(token);
    }
  }
  if (wanted == 0 && arguments.size() == 1 && arguments[0].empty()) arguments.clear();
  if (arguments.size() != wanted && !(takes_any_more && arguments.size() + 1 == wanted)) {
    refuse(use, "problem.argument_count",
           {use.text, std::to_string(wanted), std::to_string(arguments.size())});
  }
  return arguments;
}

Tokens Macros::substituted(const Macro& macro, const Token& use, std::vector<Tokens> arguments,
                           bool& owes_a_space) {
  const bool lacks_the_rest = arguments.size() < macro.parameters.size();
  arguments.resize(macro.parameters.size());
  owes_a_space = use.after_space;
  const auto argument_at = [&](std::size_t index) -> const Tokens* {
    if (index >= macro.body.size()) return nullptr;
    const auto& names = macro.parameters;
    const auto found = std::find(names.begin(), names.end(), macro.body[index].text);
    return found == names.end() ? nullptr
                                : &arguments[static_cast<std::size_t>(found - names.begin())];
  };
  Tokens result;
  bool left_is_empty = true;
  std::size_t end_of_option = macro.body.size();
  for (std::size_t i = 0; i < macro.body.size(); ++i) {
    const Token& written = macro.body[i];
    if (written.is("##") || i == end_of_option) continue;
    if (written.is("__VA_OPT__") && !arguments.empty()) {
      end_of_option = option_end(macro.body, i);
      count_tokens(end_of_option - i + arguments.back().size(), use);
      Tokens rest;
      expand(arguments.back(), rest);
      i = rest.empty() ? end_of_option : i + 1;
      continue;
    }
    const bool pasted_on = i > 0 && macro.body[i - 1].is("##");
    const Tokens* argument = argument_at(i);
    const bool follows_comma =
        pasted_on && written.is(rest_of_arguments) && !left_is_empty && result.back().is(",");
    Tokens piece;
    bool ends_in_space = false;
    if (written.is("#") && argument_at(i + 1) != nullptr) {
      piece = {quoted(*argument_at(++i), use)};
      piece.front().after_space = false;
    } else if (argument == nullptr) {
      piece = {written};
      piece.front().after_space = false;
    } else if (pasted_on || (i + 1 < macro.body.size() && macro.body[i + 1].is("##"))) {
      piece = follows_comma ? *argument : without_first_space(*argument);
    } else {
      ends_in_space = expand(without_first_space(*argument), piece);
    }
    count_tokens(piece.size() + 1, use);
    owes_a_space =
        owes_a_space || (written.after_space && &written != macro.body.data() && !pasted_on);
    if (!piece.empty())
      piece.front().after_space = std::exchange(owes_a_space, false) || piece.front().after_space;
    owes_a_space = owes_a_space || ends_in_space;
    // Compilers drop the comma of `, ##__VA_ARGS__` when the use has none.
    if (follows_comma) {
      if (lacks_the_rest) result.pop_back();
    } else if (pasted_on && !left_is_empty && !piece.empty()) {
      piece.front() = made_token(std::string(result.back().text) += piece.front().text, use);
      piece.front().after_space = result.back().after_space;
      result.pop_back();
    }
    left_is_empty = result.empty() ? piece.empty() : piece.empty() && (left_is_empty || !pasted_on);
    result.insert(result.end(), piece.begin(), piece.end());
  }
  for (Token& token : result) {
    token.from_macro = true;
    token.starts_line = false;
    token.file = use.file;
    token.begin = use.begin;
    token.end = use.end;
    token.line = use.line;
  }
  if (!result.empty()) {
    result.front().starts_line = use.starts_line;
    result.front().indent = use.indent;
  }
  return result;
}

Token Macros::made_token(std::string text, const Token& use) {
  count_tokens(text.size(), use);
  const Tokens made = scan_code(texts_.emplace_back(std::move(text)));
  if (made.size() != 2 && texts_.back().find('\\') != std::string::npos)
    refuse(use, "unsupported.word", {"\\u"});
  if (made.size() != 2) refuse(use, "problem.bad_paste", {texts_.back()});
  Token token = use;
  token.kind = made.front().kind;
  token.text = made.front().text;
  token.never_expands = false;
  return token;
}

Token Macros::quoted(const Tokens& argument, const Token& use) {
  std::string text = "\"";
  for (const Token& token : argument) {
    if (token.after_space && &token != argument.data()) text += ' ';
    const bool has_quotes =
        token.kind == Token::Kind::string || token.kind == Token::Kind::character;
    for (const char byte : token.text) {
      if (has_quotes && (byte == '"' || byte == '\\')) text += '\\';
      text += byte;
    }
  }
  return made_token(text + '"', use);
}

void Macros::count_tokens(std::size_t more, const Token& use) {
  tokens_made_ += more;
  if (tokens_made_ > max_macro_tokens)
    refuse(use, "limit.macros", {std::to_string(max_macro_tokens)});
}

}  // namespace shmup::cpp
