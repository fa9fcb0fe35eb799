// What the commands share in printing: JSON numbers, and columns for a terminal.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "common/course/answer/own_formula.h"

namespace shmup::app {

using Json = nlohmann::ordered_json;

// Whole numbers print without a point. JSON has no NaN or infinity, so those become null.
Json json_number(double value);
Json json_value(const cpp::Value& value);
Json json_inputs(const cpp::Signature& signature, const std::vector<double>& values);
Json json_problem(const cpp::Problem& problem, const lesson::Translator& tr);
void print_json(const Json& json, std::string& out);

std::string padded(const std::string& text, std::size_t columns);
// A line of code, and under it a caret at the marked part.
std::string caret_lines(const course::Excerpt& excerpt);
// What a typed answer printed for its counterexample, under a heading; empty for nothing.
std::string printed_lines(const std::string& printed, const lesson::Translator& tr);

}  // namespace shmup::app
