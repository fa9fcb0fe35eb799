// The program's calls to the page around it. web/host.js answers them, by name.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace shmup::platform::page {

std::string call(const char* name, const std::string& text = {}, std::string_view bytes = {});
double number(const char* name);
// For an answer that is a list of numbers. False if there was none.
bool numbers(const char* name, int argument, std::span<double> answer);

}  // namespace shmup::platform::page
