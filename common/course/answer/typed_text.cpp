#include "common/course/answer/typed_text.h"

#include <utility>

#include "common/progress/versions.h"
#include "common/text/text.h"

namespace shmup::course {

std::string TypedText::text() const {
  const auto saved = progress_->formulas.find(id_);
  return id_.empty() || saved == progress_->formulas.end() ? std::string() : saved->second.text;
}

bool TypedText::follow_progress() {
  if (text() == seen_) return false;
  found_ = seen_ = text();
  return true;
}

void TypedText::replace(const std::string& text) {
  progress_->formulas[id_] = {seen_ = text, true};
}

// Adding to a version loses nothing, and neither does tidying one that goes on passing.
void TypedText::keep_replaced_versions() {
  for (std::string* version : {&found_, &passed_}) {
    if (seen_.find(trim(*version)) == std::string::npos)
      progress::keep_as_spare(*progress_, id_, std::exchange(*version, {}));
  }
}

}  // namespace shmup::course
