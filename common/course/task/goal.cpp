#include "common/course/task/goal.h"

#include <set>
#include <stdexcept>

#include "common/cpp/scan/lexer.h"

namespace shmup::course {

SceneExpression::SceneExpression(const Chapter& chapter, std::string_view text)
    : chapter_(&chapter) {
  std::set<std::string_view> names;
  for (const Reading& reading : chapter.readings) names.insert(reading.name);
  for (const sim::Parameter& parameter : chapter.parameters) names.insert(parameter.key);

  cpp::Signature signature{"goal"};
  for (const cpp::Token& token : cpp::scan_code(text)) {
    if (names.erase(token.text) > 0) signature.arguments.push_back({std::string(token.text)});
  }
  const cpp::Parsed parsed = cpp::parse_answer(signature, text);
  if (!parsed.function) {
    throw std::runtime_error(std::string(text) + ": " +
                             lesson::Translator{}(parsed.problem->message));
  }
  function_ = *parsed.function;
}

double SceneExpression::value(const sim::World& world) const {
  return cpp::evaluate(function_, chapter_->arguments(function_.signature, world))
      .value.as_double();
}

}  // namespace shmup::course
