#include "common/ui/editor/text_model.h"

#include <utility>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::ui {
namespace {

enum class ByteKind { blank, word, sign };

ByteKind byte_kind(char byte) {
  if (byte == ' ' || byte == '\n') return ByteKind::blank;
  return is_word_byte(byte) ? ByteKind::word : ByteKind::sign;
}

bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

std::size_t start_of_run(std::string_view text, std::size_t offset, ByteKind kind) {
  while (offset > 0 && byte_kind(text[offset - 1]) == kind) --offset;
  return offset;
}

std::size_t end_of_run(std::string_view text, std::size_t offset, ByteKind kind) {
  while (offset < text.size() && byte_kind(text[offset]) == kind) ++offset;
  return offset;
}

// Whether `next` would be among the words of a string or a comment, and no sign that may end one.
// `scanned` moves up to the last token, so that a long paste is not read again for each character.
bool ends_in_words(std::string_view code, std::size_t& scanned, char32_t next) {
  code.remove_prefix(scanned);
  const cpp::Tokens tokens = cpp::scan(code);
  if (tokens.size() == 1) return false;
  const cpp::Token& last = tokens[tokens.size() - 2];
  scanned += last.begin;
  if (last.end < code.size() || next == U'"') return false;
  if (last.kind != cpp::Token::Kind::stray) return last.text.starts_with("//");
  if (last.text.starts_with("/*")) return next != U'*' && next != U'/';
  return last.text.find('"') < last.text.find('\'');
}

}  // namespace

bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

std::string as_code(std::string_view typed, std::string_view text_so_far) {
  std::string code(text_so_far);
  std::size_t scanned = 0;
  for (std::size_t offset = 0; offset < typed.size();) {
    const char32_t written = next_character(typed, offset);
    const char32_t narrow = narrow_character(written);
    const bool is_kept = narrow != written && ends_in_words(code, scanned, narrow);
    const char32_t character = is_kept ? written : narrow;
    if (character == U'\t') code += "  ";
    if (character == U'\n' || (character >= U' ' && character != 0x7F))
      append_character(code, character);
  }
  return code.substr(text_so_far.size());
}

std::string_view TextModel::line_so_far() const {
  const std::size_t end = selection().begin;
  return TextRange{before(end, Stride::line), end}.of(text_);
}

void TextModel::reset(std::string text) {
  text_ = std::move(text);
  ++revision_;
  done_.clear();
  undone_.clear();
  move_to(text_.size());
}

std::size_t TextModel::before(std::size_t offset, Stride stride) const {
  if (offset == 0 || stride == Stride::text) return 0;
  if (stride == Stride::line) return text_.rfind('\n', offset - 1) + 1;
  if (stride == Stride::word) {
    offset = start_of_run(text_, offset, ByteKind::blank);
    return offset == 0 ? 0 : start_of_run(text_, offset, byte_kind(text_[offset - 1]));
  }
  --offset;
  while (offset > 0 && continues_character(text_[offset])) --offset;
  return offset;
}

std::size_t TextModel::after(std::size_t offset, Stride stride) const {
  if (offset == text_.size() || stride == Stride::text) return text_.size();
  if (stride == Stride::line) return std::min(text_.find('\n', offset), text_.size());
  if (stride == Stride::word)
    return end_of_run(text_, end_of_run(text_, offset, byte_kind(text_[offset])), ByteKind::blank);
  next_character(text_, offset);
  return offset;
}

TextRange TextModel::word_at(std::size_t offset) const {
  if (text_.empty()) return {};
  const bool just_after_word = offset > 0 && is_word_byte(text_[offset - 1]);
  const ByteKind kind =
      just_after_word ? ByteKind::word : byte_kind(text_[std::min(offset, text_.size() - 1)]);
  return {start_of_run(text_, offset, kind), end_of_run(text_, offset, kind)};
}

void TextModel::move_to(std::size_t offset, bool selecting) {
  caret_ = offset;
  if (!selecting) anchor_ = offset;
  run_ = Run::none;
}

void TextModel::move_back(Stride stride, bool selecting) {
  const bool to_its_edge = stride == Stride::character && !selecting && !selection().empty();
  move_to(to_its_edge ? selection().begin : before(caret_, stride), selecting);
}

void TextModel::move_on(Stride stride, bool selecting) {
  const bool to_its_edge = stride == Stride::character && !selecting && !selection().empty();
  move_to(to_its_edge ? selection().end : after(caret_, stride), selecting);
}

void TextModel::select(TextRange range) {
  move_to(range.begin);
  move_to(range.end, true);
}

void TextModel::type(std::string_view letters) {
  if (letters.empty()) return;
  if (caret_ > 0 && !is_word_byte(text_[caret_ - 1]) && is_word_byte(letters.front()))
    run_ = Run::none;
  replace(selection(), letters, Run::typing);
}

void TextModel::insert(std::string_view piece) {
  replace(selection(), piece, Run::none);
}

void TextModel::erase_back(Stride stride) {
  replace(selection().empty() ? TextRange{before(caret_, stride), caret_} : selection(), "",
          selection().empty() ? Run::erasing : Run::none);
}

void TextModel::erase_on(Stride stride) {
  replace(selection().empty() ? TextRange{caret_, after(caret_, stride)} : selection(), "",
          selection().empty() ? Run::erasing : Run::none);
}

void TextModel::replace(TextRange range, std::string_view added, Run run) {
  if (range.empty() && added.empty()) return;
  if (run == Run::none || run != run_) done_.push_back({range.begin, "", "", anchor_, caret_});
  Change& change = done_.back();
  change.removed.insert(range.begin < change.at ? 0 : change.removed.size(), range.of(text_));
  change.at = std::min(change.at, range.begin);
  change.added += added;
  undone_.clear();
  text_.replace(range.begin, range.end - range.begin, added);
  ++revision_;
  move_to(range.begin + added.size());
  run_ = run;
}

void TextModel::undo() {
  if (!can_undo()) return;
  const Change& change = undone_.emplace_back(std::move(done_.back()));
  done_.pop_back();
  text_.replace(change.at, change.added.size(), change.removed);
  ++revision_;
  move_to(change.anchor_before);
  move_to(change.caret_before, true);
}

void TextModel::redo() {
  if (!can_redo()) return;
  const Change& change = done_.emplace_back(std::move(undone_.back()));
  undone_.pop_back();
  text_.replace(change.at, change.removed.size(), change.added);
  ++revision_;
  move_to(change.at + change.added.size());
}

}  // namespace shmup::ui
