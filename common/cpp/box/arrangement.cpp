#include "common/cpp/box/arrangement.h"

#include <algorithm>
#include <set>

#include "common/cpp/box/items.h"
#include "common/cpp/box/liberties.h"
#include "common/cpp/scan/brackets.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

using Span = std::span<const Token>;

bool mentions(Span tokens, std::string_view word) {
  return std::any_of(tokens.begin(), tokens.end(),
                     [word](const Token& token) { return token.is(word); });
}

// The last token of each parameter, which is usually its name.
std::vector<const Token*> parameter_ends(const Item& function) {
  const Token* const opener = function.name + 1;
  if (opener->partner == 1 || (opener->partner == 2 && opener[1].is("void"))) return {};
  std::vector<const Token*> ends;
  int angles = 0;
  for (const Token* token = opener + 1; token < opener + opener->partner;
       token += token->partner + 1) {
    angles += token->is("<") ? 1 : token->is(">") ? -1 : 0;
    if (token->is(",") && angles == 0) ends.push_back(token - 1);
  }
  ends.push_back(opener + opener->partner - 1);
  return ends;
}

// A ; after a function would pass for the start of a body.
std::vector<Item> without_stray_semicolons(const std::vector<Item>& items) {
  std::vector<Item> kept;
  for (const Item& item : items) {
    const bool may_end_a_line = !kept.empty() && kept.back().kind == Item::Kind::statement;
    if (may_end_a_line || !item.tokens[0].is(";")) kept.push_back(item);
  }
  return kept;
}

class Arranger {
 public:
  Arranger(Sources& sources, Span typed, const Asked& asked)
      : sources_(sources),
        asked_(asked),
        typed_(typed),
        items_(without_stray_semicolons(cut_into_items({typed.data(), typed.size() - 1}))) {
    if (items_.empty()) refuse({}, "problem.empty");
    find_functions(items_, "", 0);
  }

  Arranged arranged() {
    const std::vector<bool> in_body = sort_items();
    if (!functions_.empty() && !ends_with_lines()) choose_pasted();
    if (asked_.name.empty() && pasted_.name == nullptr)
      refuse(typed_.front(), "problem.not_a_function");
    // Lines above a pasted function may use the arguments, and it may use those lines.
    const bool is_enclosed = pasted_.name != nullptr && result_.pasted == pasted_.name->text &&
                             std::count(in_body.begin(), in_body.end(), true) > 0;

    add_given();
    for (std::size_t i = 0; i < items_.size(); ++i) {
      if (!in_body[i] && !(is_enclosed && items_[i].name == pasted_.name))
        add(items_[i].tokens, false);
    }
    result_.answer_start = result_.tokens.size();
    if (asked_.name.empty()) return finished();
    add_own(asked_.result + " " + std::string(answer_name) + "(" + asked_.parameters + ") {");
    for (std::size_t i = 0; i < items_.size(); ++i) {
      if (in_body[i]) add_line(items_[i], pasted_.name == nullptr && i + 1 == items_.size());
    }
    if (is_enclosed) add_as_lambda();
    if (pasted_.name != nullptr) add_call();
    if (is_enclosed) result_.pasted.clear();
    add_at_end("\n}", &typed_[typed_.size() - 2]);
    return finished();
  }

 private:
  Arranged finished() {
    result_.tokens.push_back(typed_.back());
    return std::move(result_);
  }

  void find_functions(const std::vector<Item>& items, const std::string& path, int depth) {
    constexpr int deepest = 8;
    for (const Item& item : items) {
      const bool is_free_function = item.kind == Item::Kind::function &&
                                    item.name->kind == Token::Kind::name && !item.name[-1].is("::");
      if (is_free_function && !item.name->is("main"))
        functions_.emplace_back(path + std::string(item.name->text), item);
      if (item.kind != Item::Kind::space || depth == deepest) continue;
      std::string inner = path;
      for (const Token* part = item.name; part != nullptr && !part->is("{"); ++part)
        inner += part->text;
      find_functions(cut_into_items(inside_braces(item)),
                     item.name == nullptr ? path : inner + "::", depth + 1);
    }
  }

  // The one with the right name, or else the last that takes as many values.
  void choose_pasted() {
    const auto rank = [&](const auto& function) {
      const bool fits = parameter_ends(function.second).size() == asked_.arguments.size();
      return (fits ? 2 : 0) + (function.second.name->is(asked_.name) ? (fits ? 2 : 3) : 0);
    };
    std::tie(result_.pasted, pasted_) =
        *std::max_element(functions_.rbegin(), functions_.rend(),
                          [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    const std::size_t count = parameter_ends(pasted_).size();
    const Token& closer = pasted_.name[1 + pasted_.name[1].partner];
    const bool has_defaults =
        count > asked_.arguments.size() && mentions({pasted_.name, &closer}, "=");
    if (count == asked_.arguments.size() || has_defaults || asked_.name.empty()) return;
    for (const Token& token : Span(typed_.data(), pasted_.tokens.data())) {
      if (token.is(pasted_.name->text))
        refuse(token, "problem.declared_below",
               {token.text, std::to_string(pasted_.name->line + 1)});
    }
    refuse({*pasted_.name, closer}, "problem.argument_count",
           {asked_.name, std::to_string(asked_.arguments.size()), std::to_string(count)});
  }

  // Past the last function or namespace.
  std::vector<Item>::const_iterator after_last_outer() const {
    const auto is_outer = [](const Item& item) { return item.kind <= Item::Kind::space; };
    return std::find_if(items_.rbegin(), items_.rend(), is_outer).base();
  }

  bool ends_with_lines() const {
    return std::any_of(after_last_outer(), items_.end(),
                       [](const Item& item) { return item.kind >= Item::Kind::statement; });
  }

  // With no function in it, all is body. Else a variable is global if a function below may want it,
  // and it needs nothing that only the body has.
  std::vector<bool> sort_items() const {
    const auto outer_count = static_cast<std::size_t>(after_last_outer() - items_.begin());
    const bool has_lines_below = ends_with_lines();
    std::set<std::string_view> body_names(asked_.arguments.begin(), asked_.arguments.end());
    std::vector<bool> in_body;
    for (const Item& item : items_) {
      const bool is_above = outer_count > 0 && (in_body.size() < outer_count || !has_lines_below);
      const auto needs_body = [&](const Token& token) {
        return body_names.contains(token.text) && !(&token)[-1].is(".");
      };
      const bool is_own_variable =
          item.kind == Item::Kind::variable &&
          std::any_of(item.tokens.begin() + 1, item.tokens.end(), needs_body) &&
          has_value_from(item, body_names);
      const bool redefines_given = item.kind == Item::Kind::type && !asked_.given.empty();
      in_body.push_back(item.kind >= Item::Kind::statement || is_own_variable ||
                        (!is_above && !redefines_given));
      for (const Token& token :
           in_body.back() && item.kind == Item::Kind::variable ? item.tokens : Span{}) {
        if (token.kind == Token::Kind::name && ((&token)[1].is("=") || (&token)[1].is("{")))
          body_names.insert(token.text);
      }
    }
    return in_body;
  }

  // Whether one of `names` stands after the variable's own name.
  static bool has_value_from(const Item& variable, const std::set<std::string_view>& names) {
    const auto start =
        std::find_if(variable.tokens.begin(), variable.tokens.end(),
                     [](const Token& token) { return token.is("=") || token.partner > 0; });
    return std::any_of(start, variable.tokens.end(),
                       [&](const Token& token) { return names.contains(token.text); });
  }

  void add_given() {
    Tokens given = sources_.add_own(asked_.given);
    given.emplace_back();
    given = ready_to_parse(given);
    for (const Item& item : cut_into_items({given.data(), given.size() - 1})) {
      const auto replaces = [&](const Item& own) {
        return own.name != nullptr && item.name != nullptr && own.name->is(item.name->text) &&
               (own.kind == Item::Kind::type) == (item.kind == Item::Kind::type);
      };
      const auto own = std::find_if(items_.begin(), items_.end(), replaces);
      // The learner's struct goes where ours did, since our helpers below may need it.
      const bool moves_up = own != items_.end() && item.kind == Item::Kind::type;
      if (own == items_.end()) add(item.tokens, false);
      if (moves_up) add(std::exchange(own->tokens, {}), false);
    }
  }

  // Each call starts afresh, so the answer's own statics are plain variables, and a constexpr there
  // may use the arguments. Its numbers are passed by value, whatever their types.
  void add(Span tokens, bool is_body) {
    const bool is_pasted = pasted_.name != nullptr;
    const Span parameters =
        is_pasted ? Span(pasted_.name, pasted_.name + pasted_.name[1].partner + 1) : Span{};
    const Span lines = is_body                             ? tokens
                       : is_pasted && !asked_.name.empty() ? inside_braces(pasted_)
                                                           : Span{};
    const auto holds = [](Span span, const Token* token) {
      return token >= span.data() && token < span.data() + span.size();
    };
    const Token* struct_end = tokens.data();
    const Token* dropped = nullptr;
    for (const Token* token = tokens.data(); holds(tokens, token); ++token) {
      if ((token->is("struct") || token->is("class")) && token[2].is("{"))
        struct_end = std::max(struct_end, token + 2 + token[2].partner);
      const bool is_own_line = holds(lines, token) && token >= struct_end;
      const bool is_reference = token->is("&") && holds(parameters, token) &&
                                is_number_word(token[token[-1].is("const") ? -2 : -1]);
      if (is_reference || (is_own_line && token->is("static"))) {
        dropped = token;
        continue;
      }
      Token& added = result_.tokens.emplace_back(*token);
      if (is_own_line && token->is("constexpr") && !token[1].is("(") && token[1].is_word())
        added.text = token[1].is("const") ? "" : "const";
      if (dropped != nullptr && dropped->starts_line) {
        added.starts_line = true;
        added.indent = dropped->indent;
      }
      dropped = nullptr;
      if (added.text.empty()) result_.tokens.pop_back();
    }
  }

  void add_own(std::string code) {
    const Tokens tokens = sources_.add_own(std::move(code));
    result_.tokens.insert(result_.tokens.end(), tokens.begin(), tokens.end());
  }

  // Any problem with these is shown at `blamed`.
  void add_at_end(const std::string& code, const Token* blamed) {
    for (Token token : sources_.add_own(code)) {
      token.file = blamed->file;
      token.begin = blamed->begin;
      token.end = blamed->end;
      token.line = blamed->line;
      token.starts_line = token.starts_line && code.starts_with('\n');
      result_.tokens.push_back(token);
    }
  }

  // The last line may leave out its semicolon, and an expression there its `return`.
  void add_line(const Item& item, bool is_last) {
    const Token& first = item.tokens.front();
    const bool is_answer = is_last && item.kind == Item::Kind::expression &&
                           asked_.result != "void" && !only_acts(item);
    if (is_answer) {
      add_at_end("\nreturn", &first);
      result_.tokens.back().end = first.begin;
      result_.tokens.back().starts_line = first.starts_line;
    }
    const std::size_t start = result_.tokens.size();
    add(item.tokens, true);
    if (is_answer) {
      result_.tokens[start].starts_line = false;
      result_.tokens[start].after_space = true;
    }
    result_.has_return = result_.has_return || is_answer || mentions(item.tokens, "return");
    const Token& last = item.tokens.back();
    const bool ends_a_block =
        last.is("}") && item.kind == Item::Kind::statement && !first.is("return");
    if (is_last && !last.is(";") && !ends_a_block) add_at_end(";", &last);
  }

  // A last line `a = b` would change nothing, so it is meant as a comparison.
  bool only_acts(const Item& expression) const {
    const Span tokens = expression.tokens;
    const Token* const word = &tokens[tokens.size() > 2 && tokens[0].is("std") ? 2 : 0];
    for (const Token* token = tokens.data(); token < tokens.data() + tokens.size();
         token += token->partner + 1) {
      const bool is_misspelt = !token[1].after_space && (token[1].is("<") || token[1].is(">"));
      const bool is_known =
          token != tokens.data() + 1 ||
          std::count(asked_.arguments.begin(), asked_.arguments.end(), tokens[0].text) > 0 ||
          mentions({typed_.data(), tokens.data()}, tokens[0].text);
      if (token->is("=") && !is_misspelt && is_known) refuse(*token, "problem.single_equals");
      if (token->is("=") && !is_misspelt) return true;
    }
    return word->is("swap") || word->is("printf") || word->is("cout") || word[1].is("+=") ||
           word[1].is("-=") || word[1].is("*=") || word[1].is("/=");
  }

  void add_call() {
    const std::vector<const Token*> parameters = parameter_ends(pasted_);
    add_at_end("\nreturn " + result_.pasted + "(", pasted_.name);
    for (std::size_t i = 0; i < asked_.arguments.size(); ++i)
      add_at_end((i == 0 ? "" : ", ") + asked_.arguments[i], parameters[i]);
    add_at_end(");", pasted_.name);
    result_.has_return = mentions(pasted_.tokens, "return");
  }

  void add_as_lambda() {
    const Span body = inside_braces(pasted_);
    add_at_end("\nauto " + result_.pasted + " = [&]", pasted_.name);
    add({pasted_.name + 1, pasted_.name + pasted_.name[1].partner + 2}, false);
    add_at_end(" ->", pasted_.name);
    for (Token token : Span(pasted_.tokens.data(), pasted_.name)) {
      token.starts_line = false;
      token.after_space = true;
      if (is_number_word(token) || token.is("auto")) result_.tokens.push_back(token);
    }
    add({body.data() - 1, body.size() + 2}, false);
    add_at_end(";", pasted_.name);
  }

  Sources& sources_;
  const Asked& asked_;
  Span typed_;
  std::vector<Item> items_;
  std::vector<std::pair<std::string, Item>> functions_;  // by path
  Item pasted_;
  Arranged result_;
};

}  // namespace

Arranged arrange(Sources& sources, const Tokens& typed, const Asked& asked) {
  // Items look a few tokens ahead, and one behind.
  Tokens padded = ready_to_parse(typed);
  const std::size_t count = padded.size();
  padded.insert(padded.end(), 4, padded.back());
  padded.insert(padded.begin(), padded.back());
  return Arranger(sources, {padded.data() + 1, count}, asked).arranged();
}

}  // namespace shmup::cpp
