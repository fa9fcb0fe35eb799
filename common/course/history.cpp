#include "common/course/history.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/sim/timeline.h"
#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

// After the parameters' names and this, each item is one letter and a number.
constexpr std::string_view end_of_names = "..";
constexpr char ticks_pass = 't';
constexpr char keys_held = 'k';
constexpr char pick_parameter = 'p';
constexpr char set_value = 'v';
constexpr char ghost_begins = 'g';
constexpr char starting_value = 's';
constexpr char end_of_word = 'z';

constexpr std::array<bool Input::*, 6> key_bits = {&Input::left, &Input::right, &Input::up,
                                                   &Input::down, &Input::fire,  &Input::cancel};

class WordWriter {
 public:
  // The ghost shares the inputs, so it has none to write.
  void write_run(const std::vector<sim::Cue>& changes, const std::vector<Input>& inputs) {
    auto change = changes.begin();
    Input held;
    long long written_up_to = 0;
    const auto reach = [&](long long tick) {
      if (tick > written_up_to) write(ticks_pass, static_cast<double>(tick - written_up_to));
      written_up_to = tick;
    };
    const auto write_changes_until = [&](long long tick) {
      for (; change != changes.end() && change->tick <= tick; ++change) {
        reach(change->tick);
        write_value(set_value, change->assignment);
      }
    };
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
      if (inputs[tick] == held) continue;
      write_changes_until(static_cast<long long>(tick));
      reach(static_cast<long long>(tick));
      write_keys(held = inputs[tick]);
    }
    if (!changes.empty()) write_changes_until(changes.back().tick);
    reach(std::ssize(inputs));
  }

  void write_value(char letter, const sim::Assignment& assignment) {
    const auto name = std::find(names_.begin(), names_.end(), assignment.key);
    const std::ptrdiff_t index = name - names_.begin();
    if (name == names_.end()) names_.push_back(assignment.key);
    if (index != picked_) write(pick_parameter, static_cast<double>(picked_ = index));
    write(letter, assignment.value);
  }

  void write(char letter, double number) {
    items_ += letter;
    for (const char sign : exact_number(number)) {
      if (sign != '+') items_ += sign == '-' ? 'm' : sign;
    }
  }

  std::string word() const {
    return join(names_, ".") + std::string(end_of_names) + items_ + end_of_word;
  }

 private:
  void write_keys(Input input) {
    unsigned bits = 0;
    for (std::size_t bit = 0; bit < key_bits.size(); ++bit)
      bits |= input.*key_bits[bit] ? 1U << bit : 0;
    write(keys_held, bits);
  }

  std::vector<std::string> names_;
  std::ptrdiff_t picked_ = 0;
  std::string items_;
};

[[noreturn]] void refuse_history() {
  throw BadInput({"scene.garbled"});
}

std::size_t whole_below(double number, std::size_t limit) {
  if (number < 0 || number >= static_cast<double>(limit) || number != std::floor(number))
    refuse_history();
  return static_cast<std::size_t>(number);
}

class WordReader {
 public:
  WordReader(std::string names, const sim::Parameters& parameters) {
    std::replace(names.begin(), names.end(), '.', ' ');
    for (const std::string& name : split_words(names))
      named_.push_back(&parameters[sim::index_of(parameters, name)]);
  }

  void read(char letter, double number) {
    if (letter == ticks_pass) {
      pass(number);
    } else if (letter == keys_held) {
      const std::size_t bits = whole_below(number, std::size_t{1} << key_bits.size());
      for (std::size_t bit = 0; bit < key_bits.size(); ++bit)
        held_.*key_bits[bit] = (bits >> bit & 1U) != 0;
    } else if (letter == pick_parameter) {
      picked_ = whole_below(number, named_.size());
    } else if (letter == set_value) {
      (history.ghost ? history.ghost->changes : history.changes)
          .push_back({checked(number), static_cast<long long>(tick_)});
    } else if (letter == starting_value && history.ghost) {
      history.ghost->values.push_back(checked(number));
    } else if (letter == ghost_begins && !history.ghost) {
      history.ghost.emplace();
      tick_ = 0;
    } else {
      refuse_history();
    }
  }

  History history;

 private:
  void pass(double ticks) {
    const std::size_t last =
        history.ghost ? history.inputs.size() : static_cast<std::size_t>(sim::longest_recording);
    tick_ += whole_below(ticks, last - tick_ + 1);
    if (!history.ghost) history.inputs.resize(tick_, held_);
  }

  sim::Assignment checked(double value) const {
    if (named_.empty()) refuse_history();
    named_[picked_]->check(value);
    return {named_[picked_]->key, value};
  }

  std::vector<const sim::Parameter*> named_;
  std::size_t picked_ = 0;
  std::size_t tick_ = 0;
  Input held_;
};

}  // namespace

std::string history_word(const History& history) {
  WordWriter writer;
  writer.write_run(history.changes, history.inputs);
  if (history.ghost) {
    writer.write(ghost_begins, 0);
    for (const sim::Assignment& value : history.ghost->values)
      writer.write_value(starting_value, value);
    writer.write_run(history.ghost->changes, {});
  }
  return writer.word();
}

std::size_t history_word_length(std::string_view text) {
  return std::min(text.find(end_of_word, text.find(end_of_names)), text.size() - 1) + 1;
}

History read_history_word(std::string_view word, const sim::Parameters& parameters) {
  const std::size_t names_end = word.find(end_of_names);
  if (names_end == std::string_view::npos || word.back() != end_of_word) refuse_history();
  WordReader reader(std::string(word.substr(0, names_end)), parameters);
  for (std::size_t at = names_end + end_of_names.size(); at + 1 < word.size();) {
    const std::size_t end = word.find_first_not_of("0123456789.em", at + 1);
    std::string digits(word.substr(at + 1, end - at - 1));
    std::replace(digits.begin(), digits.end(), 'm', '-');
    const std::optional<double> number = parse_number(digits);
    if (!number) refuse_history();
    reader.read(word[at], *number);
    at = end;
  }
  return reader.history;
}

}  // namespace shmup::course
