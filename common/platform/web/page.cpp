#include "common/platform/web/page.h"

#include <cstdlib>
#include <memory>

// In page.js.
extern "C" char* page_call(const char* name, const char* text, const char* bytes, std::size_t size);
extern "C" int page_numbers(const char* name, int argument, double* into, std::size_t room);

namespace shmup::platform::page {

std::string call(const char* name, const std::string& text, std::string_view bytes) {
  const std::unique_ptr<char, decltype(&std::free)> answer(
      page_call(name, text.c_str(), bytes.data(), bytes.size()), std::free);
  return answer ? answer.get() : "";
}

double number(const char* name) {
  double answer = 0;
  page_numbers(name, 0, &answer, 1);
  return answer;
}

bool numbers(const char* name, int argument, std::span<double> answer) {
  return page_numbers(name, argument, answer.data(), answer.size()) != 0;
}

}  // namespace shmup::platform::page
