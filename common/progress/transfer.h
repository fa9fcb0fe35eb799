// Carries progress between computers. docs/progress.md has the rules of the merge.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "common/progress/progress.h"

namespace shmup::progress {

// The text of a progress.json, without the preferences that belong to this computer.
std::string export_text(Progress progress);

// Tells progress, even when damaged, from the other JSON files that may be dropped on the window.
bool looks_like_progress(const std::filesystem::path& path);
// Throws BadInput with the cause.
Progress read_export(const std::filesystem::path& path);

using FormulaJudge = std::function<bool(const std::string& id, const std::string& text)>;

// Adds `brought` to `mine`. Throws BadInput, and changes nothing, if the two are too large to save.
void take_in(Progress& mine, const Progress& brought, const FormulaJudge& passes);

}  // namespace shmup::progress
