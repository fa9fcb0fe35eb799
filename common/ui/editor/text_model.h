// A text that is being edited: its caret, its selection and its undo history.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::ui {

// In bytes, from `begin` up to `end`.
struct TextRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin == end; }
  std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
  bool operator==(const TextRange&) const = default;
};

enum class Stride { character, word, line, text };

class TextModel {
 public:
  const std::string& text() const { return text_; }
  // Changes whenever the text does.
  std::size_t revision() const { return revision_; }
  std::size_t caret() const { return caret_; }
  TextRange selection() const { return {std::min(anchor_, caret_), std::max(anchor_, caret_)}; }

  // Takes up a text from elsewhere. The history goes, or Undo would write over that text.
  void reset(std::string text);

  // Where one stride from an offset ends. A line's stride stops at that line's end.
  std::size_t before(std::size_t offset, Stride stride) const;
  std::size_t after(std::size_t offset, Stride stride) const;
  TextRange word_at(std::size_t offset) const;

  void move_to(std::size_t offset, bool selecting = false);
  void move_back(Stride stride, bool selecting = false);
  void move_on(Stride stride, bool selecting = false);
  void select(TextRange range);
  // Up to where typing would go.
  std::string_view text_so_far() const { return TextRange{0, selection().begin}.of(text_); }
  std::string_view line_so_far() const;

  // These replace the selection. Typing is undone a word at a time, and an insertion by itself.
  void type(std::string_view letters);
  void insert(std::string_view piece);
  // One change to undo, wherever the selection is.
  void rewrite(TextRange range, std::string_view piece) { replace(range, piece, Run::none); }
  void erase_back(Stride stride);
  void erase_on(Stride stride);

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo();
  void redo();

 private:
  enum class Run { none, typing, erasing };

  struct Change {
    std::size_t at = 0;
    std::string removed;
    std::string added;
    std::size_t anchor_before = 0;
    std::size_t caret_before = 0;
  };

  void replace(TextRange range, std::string_view added, Run run);

  std::string text_;
  std::size_t revision_ = 0;
  std::size_t anchor_ = 0;
  std::size_t caret_ = 0;
  std::vector<Change> done_;
  std::vector<Change> undone_;
  Run run_ = Run::none;  // what may still join the last change
};

bool is_word_byte(char byte);
std::size_t indent_of(std::string_view line);

// What the editor keeps of typed or pasted text: full-width forms become ASCII outside strings and
// comments, a tab becomes spaces, and what does not print is dropped.
std::string as_code(std::string_view typed, std::string_view text_so_far = {});

}  // namespace shmup::ui
