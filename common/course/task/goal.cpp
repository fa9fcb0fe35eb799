#include "common/course/task/goal.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

bool is_among(std::string_view name, const std::vector<std::string>& names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

std::vector<std::string> measured_names(const Chapter& chapter) {
  std::vector<std::string> names;
  names.reserve(chapter.readings.size() + chapter.parameters.size());
  for (const Reading& reading : chapter.readings) names.push_back(reading.name);
  for (const sim::Parameter& parameter : chapter.parameters) names.push_back(parameter.key);
  return names;
}

std::vector<std::string> names_in_expression(std::string_view text) {
  std::vector<std::string> names;
  const cpp::Tokens tokens = cpp::scan_code(text);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const cpp::Token& token = tokens[i];
    if (token.kind == cpp::Token::Kind::name && !tokens[i + 1].is("(") && !tokens[i + 1].is("::") &&
        !token.is("pi") && !is_among(token.text, names))
      names.emplace_back(token.text);
  }
  return names;
}

Expression::Expression(std::string_view text, const std::vector<std::string>& known) {
  cpp::Signature signature{"goal"};
  std::string stranger;
  for (const std::string& name : names_in_expression(text)) {
    if (is_among(name, known))
      signature.arguments.push_back({name, name == "tick" ? cpp::Type::int32 : cpp::Type::float64});
    if (!is_among(name, known) && stranger.empty()) stranger = name;
  }
  const cpp::Parsed parsed = cpp::parse_answer(signature, text);
  if (!parsed.function) {
    throw BadInput(stranger.empty() ? parsed.problem->message
                                    : Message{"fault_in.unknown", {stranger, join(known, ", ")}});
  }
  function_ = *parsed.function;
}

double Expression::value(const Measure& measure) const {
  std::vector<double> arguments;
  for (const cpp::Argument& argument : names()) arguments.push_back(measure(argument.name));
  return cpp::evaluate(function_, arguments).value.as_double();
}

SceneExpression::SceneExpression(const Chapter& chapter, std::string_view text)
    : chapter_(&chapter), expression_(text, measured_names(chapter)) {}

double SceneExpression::value(const sim::World& world) const {
  return expression_.value(
      [&](const std::string& name) { return chapter_->measure(world, name).value(); });
}

}  // namespace shmup::course
