#include "common/workbook/build/build_goal.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::workbook {
namespace {

constexpr long long longest_run = 1800;
constexpr std::size_t most_checks = 12;

Keys read_keys(const std::string& text) {
  Keys keys;
  std::vector<std::string> words = split_words(text);
  for (std::size_t pilot = 1; pilot < pilot_names.size(); ++pilot) {
    if (std::erase(words, pilot_names[pilot]) > 0) keys.pilot = static_cast<Pilot>(pilot);
  }
  keys.script = sim::parse_script(join(words, " "));
  if (keys.script.until < 1 || keys.script.until > longest_run || !keys.script.cues.empty())
    throw BadInput({"fault_in.keys", {std::to_string(longest_run)}});
  return keys;
}

// What && joins, outside all brackets.
std::vector<course::Expression> read_parts(const std::string& text, bool of_a_thing) {
  const std::vector<std::string> known = names_of_facts(of_a_thing);
  std::vector<course::Expression> whole = {{text, known}};
  std::vector<course::Expression> parts;
  std::size_t start = 0;
  int depth = 0;
  for (const cpp::Token& token : cpp::scan_code(text)) {
    depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    if (depth == 0 && (token.is("||") || token.is("?"))) return whole;
    if (depth != 0 || !token.is("&&")) continue;
    parts.emplace_back(text.substr(start, token.begin - start), known);
    start = token.end;
  }
  parts.emplace_back(text.substr(start), known);
  return parts;
}

Check read_check(const std::string& key, const std::string& value, std::size_t run) {
  if (key == "check") return {Check::Kind::whole, run, 1, read_parts(value, false)};
  if (key != "many")
    return {key == "none" ? Check::Kind::none : Check::Kind::some, run, 1, read_parts(value, true)};
  const std::size_t comma = value.find(',');
  const double count = parse_number(value.substr(0, comma)).value_or(0);
  if (comma == std::string::npos || count < 1 || count > 1000) throw BadInput({"fault_in.many"});
  return {Check::Kind::some, run, static_cast<std::size_t>(count),
          read_parts(value.substr(comma + 1), true)};
}

// How many of the parts hold, from the left.
std::size_t parts_met(const Check& check, const Facts& facts) {
  const auto measure = [&](const std::string& name) { return facts.at(name); };
  std::size_t met = 0;
  while (met < check.parts.size() && check.parts[met].holds(measure)) ++met;
  return met;
}

// A fact that is zero or negative may have a wording of its own.
void tell_of_part(const course::Expression& part, const Facts& facts, std::vector<Message>& seen) {
  for (const cpp::Argument& named : part.names()) {
    const double value = facts.at(named.name);
    const std::string number = format_number(std::abs(value), std::abs(value) < 10 ? 1 : 0);
    const std::string plain = "seen." + named.name;
    const std::string special = plain + (number == "0" ? ".zero" : value < 0 ? ".minus" : "");
    const bool has_own = lesson::Translator().has(special);
    const Message clause = {has_own ? special : plain,
                            {(value < 0 && !has_own ? "−" : "") + number}};
    if (std::find(seen.begin(), seen.end(), clause) == seen.end()) seen.push_back(clause);
  }
}

// With its role, since "a disc" may be anything.
Message name_of(const RunFacts::OfThing& thing) {
  Message look = thing.look.starts_with("sprites::") ? Message{"look.sprite", {thing.look}}
                                                     : Message{"look." + thing.look};
  for (const std::string role : {"ship", "shot", "debris", "fired"}) {
    if (thing.facts.at(role) != 0) return {"look.as_" + role, {}, {look}};
  }
  return look;
}

}  // namespace

BuildGoal read_build_goal(const lesson::Task& task) {
  BuildGoal goal;
  for (const auto& [key, value, line] : task.directives.entries) {
    try {
      if (key == "keys") goal.runs.push_back(read_keys(value));
      if (key != "some" && key != "none" && key != "many" && key != "check") continue;
      if (goal.runs.empty()) throw BadInput({"fault_in.needs", {"keys"}});
      goal.checks.push_back(read_check(key, value, goal.runs.size() - 1));
      goal.checks.back().line = line;
    } catch (const BadInput& refused) {
      throw lesson::Malformed(line, refused.message);
    }
  }
  if (goal.checks.empty() || goal.checks.size() > most_checks || goal.runs.size() > most_checks)
    throw lesson::Malformed(task.line, {"fault_in.checks", {std::to_string(most_checks)}});
  if (goal.checks.size() != task.choices.size())
    throw lesson::Malformed(task.line, {"fault_in.bullets", {std::to_string(goal.checks.size())}});
  return goal;
}

Message sentence_of(const std::vector<Message>& clauses) {
  Message joined = clauses.at(0);
  for (std::size_t i = 1; i < clauses.size(); ++i) joined = {"seen.and", {}, {joined, clauses[i]}};
  return {"seen.sentence", {}, {joined}};
}

CheckResult apply_check(const Check& check, const RunFacts& facts) {
  CheckResult result;
  const std::size_t all = check.parts.size();
  if (check.kind == Check::Kind::whole) {
    const std::size_t met = parts_met(check, facts.whole);
    result.passed = met == all;
    tell_of_part(check.parts[std::min(met, all - 1)], facts.whole, result.seen);
    return result;
  }

  // Of those that come equally near, the one that was most in view says most.
  const RunFacts::OfThing* nearest = nullptr;
  std::pair<std::size_t, double> best;
  std::size_t count = 0;
  for (const RunFacts::OfThing& thing : facts.things) {
    const std::pair score(parts_met(check, thing.facts),
                          thing.facts.at("life") * thing.facts.at("size"));
    count += score.first == all ? 1 : 0;
    if (nearest == nullptr || score > best) std::tie(nearest, best) = std::pair(&thing, score);
  }
  result.passed = check.kind == Check::Kind::none ? count == 0 : count >= check.count;
  if (nearest == nullptr) return {result.passed, {{"seen.nothing"}}};
  if (check.kind == Check::Kind::none && result.passed) return result;
  if (count > 0 && check.count > 1)
    return {result.passed, {{"seen.count", {std::to_string(count), std::to_string(check.count)}}}};

  // If nothing has even the role that is asked for, no one thing is worth describing.
  if (const std::vector<cpp::Argument>& names = check.parts[0].names();
      best.first == 0 && names.size() == 1) {
    const std::string key =
        "seen." + names[0].name + (nearest->facts.at(names[0].name) == 0 ? ".nobody" : ".all");
    if (lesson::Translator().has(key)) return {false, {{key}}};
  }
  result.seen = {name_of(*nearest)};
  // The parts that held would bury the one that failed.
  for (std::size_t part = best.first == all ? 0 : best.first; part < std::min(best.first + 1, all);
       ++part)
    tell_of_part(check.parts[part], nearest->facts, result.seen);
  return result;
}

}  // namespace shmup::workbook
