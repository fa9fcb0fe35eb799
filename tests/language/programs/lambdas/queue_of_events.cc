#include <cstdio>
#include <functional>
#include <string>
#include <vector>

int main() {
  std::vector<std::function<void()>> events;
  std::string log;
  for (int i = 0; i < 3; ++i) events.push_back([i, &log] { log += std::to_string(i); });
  for (const auto& event : events) event();
  events[0]();
  std::puts(log.c_str());  // expect: 0120
}
