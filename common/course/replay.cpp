#include "common/course/replay.h"

#include <fmt/core.h>

#include <array>

#include "common/progress/json_depth.h"
#include "common/sim/timeline.h"
#include "common/text/message.h"

namespace shmup::course {
namespace {

using nlohmann::json;

constexpr std::string_view replay_format = "shmuplab-replay";
// It has "code". A run without any is still written as version 1, which every release plays.
constexpr int replay_version = 2;
constexpr int deepest_replay_nesting = 9;

constexpr std::array<std::pair<char, bool Input::*>, 6> input_letters = {{{'l', &Input::left},
                                                                          {'r', &Input::right},
                                                                          {'u', &Input::up},
                                                                          {'d', &Input::down},
                                                                          {'f', &Input::fire},
                                                                          {'c', &Input::cancel}}};

std::string compact(const json& document) {
  return document.dump(-1, ' ', false, json::error_handler_t::replace);
}

// FNV-1a of the content, so that spacing, key order and line ends do not matter.
std::string checksum_of(json document) {
  document.erase("checksum");
  std::uint32_t hash = 2166136261U;
  for (const char byte : compact(document))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return fmt::format("{:08x}", hash);
}

// Tools that rewrite JSON drop a ".0", so whole numbers are written without one.
json plain_number(double value) {
  return value == std::floor(value) ? json(static_cast<long long>(value)) : json(value);
}

json encode_inputs(const std::vector<Input>& inputs) {
  json runs = json::array();
  for (std::size_t start = 0, end = 0; start < inputs.size(); start = end) {
    while (end < inputs.size() && inputs[end] == inputs[start]) ++end;
    std::string held;
    for (const auto& [letter, key] : input_letters) {
      if (inputs[start].*key) held += letter;
    }
    runs.push_back({end - start, held});
  }
  return runs;
}

std::vector<Input> decode_inputs(const json& runs) {
  std::vector<Input> inputs;
  for (const json& run : runs) {
    const auto ticks = run.at(0).get<double>();
    if (ticks < 1 || ticks + static_cast<double>(inputs.size()) > sim::longest_recording) {
      throw BadInput({"replay.too_long"});
    }
    Input input;
    for (const auto& [letter, key] : input_letters) {
      input.*key = run.at(1).get<std::string>().find(letter) != std::string::npos;
    }
    inputs.insert(inputs.end(), static_cast<std::size_t>(ticks), input);
  }
  return inputs;
}

json parse_replay_json(std::string_view text) {
  // A parser callback could stop at the depth limit, but it makes long arrays take quadratic time.
  json document = json::parse(text, nullptr, false);
  if (document.is_discarded() && text.find(replay_format) != std::string_view::npos) {
    throw BadInput({"replay.cut_off"});
  }
  if (!document.is_object() || !progress::nests_within(document, deepest_replay_nesting) ||
      document.value("format", json()) != replay_format) {
    throw BadInput({"replay.not_a_replay"});
  }
  return document;
}

}  // namespace

std::string encode_replay(const Replay& replay) {
  json document = {{"format", replay_format},
                   {"version", replay.versions.empty() ? 1 : replay_version},
                   {"chapter", replay.chapter},
                   {"formulas", replay.formulas},
                   {"values", json::object()},
                   {"changes", json::array()},
                   {"inputs", encode_inputs(replay.inputs)}};
  if (!replay.versions.empty()) document["code"] = replay.versions;
  for (const auto& [key, value] : replay.values) document["values"][key] = plain_number(value);
  for (const auto& [change, tick] : replay.changes) {
    document["changes"].push_back({tick, change.key, plain_number(change.value)});
  }
  document["checksum"] = checksum_of(document);
  // The format comes first, so that even a cut-off file says what it was.
  document.erase("format");
  return fmt::format("{{\"format\":\"{}\",{}\n", replay_format, compact(document).substr(1));
}

Replay decode_replay(std::string_view text) try {
  const json document = parse_replay_json(text);
  if (document.at("version").get<double>() > replay_version) throw BadInput({"replay.newer"});
  if (document.at("checksum") != checksum_of(document)) throw BadInput({"replay.altered"});
  Replay replay{.chapter = document.at("chapter"),
                .inputs = decode_inputs(document.at("inputs")),
                .formulas = document.at("formulas"),
                .versions = document.value("code", sim::Versions())};
  for (const auto& [key, value] : document.at("values").items())
    replay.values.push_back({key, value});
  double earliest = 0;
  for (const json& change : document.at("changes")) {
    const auto tick = change.at(0).get<double>();
    if (tick < earliest || tick > static_cast<double>(replay.inputs.size())) {
      throw BadInput({"replay.altered"});
    }
    replay.changes.push_back({{change.at(1), change.at(2)}, static_cast<long long>(tick)});
    earliest = tick;
  }
  return replay;
} catch (const json::exception&) {
  throw BadInput({"replay.altered"});
}

}  // namespace shmup::course
