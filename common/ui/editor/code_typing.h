// What an editor does for C++ that it would not do for prose.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/host/completion.h"
#include "common/ui/editor/text_model.h"

namespace shmup::ui {

// A comment after it does not count.
bool ends_with_sign(std::string_view code, std::string_view sign);

// The new line is indented like the last, and further after a {.
void break_line(TextModel& model);
// A } that starts its line goes back under the line that opened its block.
void type_code(TextModel& model, std::string_view letters);

// Tab and Shift+Tab: each selected line moves by one step.
void shift_lines(TextModel& model, bool inwards);

// The offsets of the bracket beside the caret and of its partner, if it has one.
std::optional<std::pair<std::size_t, std::size_t>> brackets_at(std::string_view text,
                                                               std::size_t caret);

// A plain decimal number that holds this offset, with its minus sign if it has one of its own.
std::optional<TextRange> number_at(std::string_view text, std::size_t offset);
// It moves by `steps` of its last digit, and keeps its type.
std::string dragged_number(std::string_view text, TextRange number, int steps);

// The part of a name that lies just before the caret.
TextRange name_begun(const TextModel& model);
// Those of `known` that fit it, or else the text's own words and the library's.
std::vector<cpp::Suggestion> completions(const TextModel& model,
                                         std::vector<cpp::Suggestion> known);
void complete(TextModel& model, const cpp::Suggestion& chosen);

}  // namespace shmup::ui
