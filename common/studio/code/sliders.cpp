#include "common/studio/code/sliders.h"

#include <cmath>

#include "common/cpp/scan/lexer.h"
#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

// 1, 2 or 5 times a power of ten, which gives between 80 and 200 stops.
double step_across(double range) {
  const double power = std::pow(10, std::floor(std::log10(range / 80)));
  const double times = range / 80 / power;
  return power * (times >= 5 ? 5 : times >= 2 ? 2 : 1);
}

// From `type name = -3;`, which ends just before the comment.
std::optional<Slider> declared_before(const cpp::Tokens& tokens, std::size_t comment) {
  if (comment < 5 || !tokens[comment - 1].is(";")) return std::nullopt;
  const cpp::Token& number = tokens[comment - 2];
  const bool is_negative = tokens[comment - 3].is("-");
  const std::size_t equals = comment - (is_negative ? 4 : 3);
  if (number.kind != cpp::Token::Kind::number || equals < 2 || !tokens[equals].is("="))
    return std::nullopt;
  const bool is_float = number.text.ends_with('f') || number.text.ends_with('F');
  const std::string_view digits = number.text.substr(0, number.text.size() - (is_float ? 1 : 0));
  const std::optional<double> value = parse_number(digits);
  if (!value || tokens[equals - 1].kind != cpp::Token::Kind::name) return std::nullopt;

  const cpp::Token& type = tokens[equals - 2];
  const bool says_real = type.is("double") || type.is("float");
  const bool has_point = digits.find_first_of(".eE") != std::string_view::npos;
  return Slider{{.key = std::string(tokens[equals - 1].text),
                 .initial = is_negative ? -*value : *value,
                 .whole = !says_real && (type.is("int") || !has_point)},
                tokens[equals + 1].begin,
                number.begin + digits.size(),
                has_point && (is_float || !says_real)};
}

}  // namespace

std::string Slider::written(double value) const {
  const std::string text = format_number(value, 9);
  return needs_a_point && !parameter.whole && text.find('.') == std::string::npos ? text + ".0"
                                                                                  : text;
}

sim::Parameters Sliders::parameters() const {
  sim::Parameters all;
  for (const Slider& slider : sound) all.push_back(slider.parameter);
  return all;
}

Sliders sliders_in(std::string_view source) {
  constexpr double widest_range = 1e9;
  Sliders found;
  const cpp::Tokens tokens = cpp::scan(source);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const cpp::Token& comment = tokens[at];
    if (comment.kind != cpp::Token::Kind::comment || comment.starts_line) continue;
    std::string said = lower_case(narrow_text(comment.text.substr(2)));
    for (const char* sign : {",", ":", ";", "、", "。"}) replace_all(said, sign, " ");
    std::vector<std::string> words = split_words(said);
    if (words.empty() || words[0] != "slider") continue;
    words.resize(4);
    const std::optional<double> low = parse_number(words[1]);
    const std::optional<double> high = parse_number(words[3]);
    std::optional<Slider> slider = declared_before(tokens, at);
    if (!slider || words[2] != "to" || !low || !high || !(*high - *low > 1e-6) ||
        std::max(-*low, *high) > widest_range) {
      found.bad_lines.push_back(comment.line + 1);
      continue;
    }
    sim::Parameter& parameter = slider->parameter;
    parameter.min = parameter.whole ? std::floor(*low) : *low;
    parameter.max = parameter.whole ? std::ceil(*high) : *high;
    parameter.step = parameter.whole ? 1 : step_across(*high - *low);
    found.sound.push_back(*slider);
  }
  return found;
}

std::string with_sliders_at(std::string source, const std::vector<sim::Assignment>& values) {
  for (const auto& [key, value] : values) {
    const Sliders sliders = sliders_in(source);
    if (sliders.sound.empty()) throw BadInput({"studio.no_sliders", {key}});
    const Slider& slider = sliders.sound[sim::index_of(sliders.parameters(), key)];
    slider.parameter.check(value);
    source.replace(slider.begin, slider.end - slider.begin, slider.written(value));
  }
  return source;
}

}  // namespace shmup::studio
