#include "common/course/code/trace.h"

#include "common/cpp/tree/tree.h"

namespace shmup::course {

TracedLine TaughtMoments::placed(const cpp::Inspector& now) const {
  const TaughtSource& source = chapter_->taught->source();
  const cpp::Moment& moment = now.moment();
  const Editable* in = source.at_line(now.path(), moment.line);
  int above = 0;
  if (now.path().starts_with(versions_path)) {
    in = source.find(now.path().substr(versions_path.size()));
    above = in->region().first;
  } else if (bug_ != nullptr && now.path().starts_with(edits_path)) {
    in = source.find(key_of_listed(chapter_->folder, bug_->function));
    above = chapter_->region(*bug_).definition;
  }
  return {.moment = &moment,
          .in = in,
          .first_line = above + moment.line,
          .last_line = above + moment.last_line};
}

bool TaughtMoments::operator()(const cpp::Inspector& now) {
  const auto [known, is_new] = known_.try_emplace(&now.moment());
  TracedLine& line = known->second;
  if (is_new) line = placed(now);
  line.depth = static_cast<std::uint32_t>(now.depth());
  return line.in == nullptr || visit_(now, line);
}

std::vector<LineNumber> numbers_named_at(const cpp::Inspector& now) {
  std::vector<LineNumber> numbers;
  for (const cpp::NamedNumber& named : now.moment().named) {
    if (const std::optional<cpp::Cell> cell = now.value_of(named))
      numbers.push_back({named.name, *cell, named.type});
  }
  return numbers;
}

bool Trace::add(const cpp::Inspector& now, TracedLine line) {
  const cpp::Moment& moment = *line.moment;
  line.first_number = static_cast<std::uint32_t>(numbers_.size());
  lines_.push_back(line);
  if (moment.kind == cpp::Moment::Kind::entered) {
    for (const LineNumber& argument : numbers_named_at(now)) numbers_.push_back(argument);
  } else if (moment.type != nullptr && !cpp::holds_no_value(now.moments_value())) {
    numbers_.push_back({moment.name, now.moments_value(), moment.type});
  }
  return !is_full();
}

std::span<const LineNumber> Trace::numbers_of(std::size_t position) const {
  const std::size_t first = lines_[position].first_number;
  const std::size_t end =
      position + 1 < lines_.size() ? lines_[position + 1].first_number : numbers_.size();
  return std::span(numbers_).subspan(first, end - first);
}

std::size_t Trace::start_of_line(std::size_t position) const {
  const TracedLine& here = lines_[position];
  const auto is_part_of_it = [&](const TracedLine& line) {
    return line.depth > here.depth ||
           (line.depth == here.depth && line.moment->kind == cpp::Moment::Kind::calling);
  };
  while (position > 0 && here.moment->kind != cpp::Moment::Kind::entered &&
         is_part_of_it(lines_[position - 1]))
    --position;
  return position;
}

std::size_t Trace::start_of_call(std::size_t position) const {
  const std::uint32_t depth = lines_[position].depth;
  while (position > 0 && (lines_[position].depth != depth ||
                          lines_[position].moment->kind != cpp::Moment::Kind::entered))
    --position;
  return position;
}

std::vector<std::string> Trace::callers_of(std::size_t position, std::size_t first) const {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> names;
  std::uint32_t depth = lines_[position].depth + 1;
  for (std::size_t at = position + 1; at-- > first && depth > 0 && names.size() < most_named;) {
    if (lines_[at].depth >= depth) continue;
    depth = lines_[at].depth;
    names.emplace(names.begin(), lines_[at].moment->procedure->name);
  }
  return names;
}

std::optional<std::pair<int, int>> Trace::pass_at(std::size_t position) const {
  const TracedLine& here = lines_[position];
  const cpp::Moment::Round& loop = here.moment->loop;
  const auto is_inside = [&](std::size_t at) {
    const TracedLine& line = lines_[at];
    return line.depth > here.depth ||
           (line.depth == here.depth && line.moment->index >= loop.first &&
            line.moment->index <= loop.last);
  };
  if (!is_inside(position)) return std::nullopt;
  std::size_t at = position;
  while (at > 0 && is_inside(at - 1)) --at;
  std::pair<int, int> passes;
  for (; at < lines_.size() && is_inside(at); ++at) {
    const cpp::Moment& moment = *lines_[at].moment;
    const bool ends_loop = moment.kind == cpp::Moment::Kind::tested && moment.index == loop.last &&
                           !numbers_of(at).empty() && numbers_of(at)[0].cell == 0;
    if (lines_[at].depth != here.depth || moment.index != loop.starts_pass || ends_loop) continue;
    ++passes.second;
    if (at <= position) ++passes.first;
  }
  return passes.first > 0 ? std::optional(passes) : std::nullopt;
}

}  // namespace shmup::course
