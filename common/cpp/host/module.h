// A source text whose functions the app calls with its own objects.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/cpp/host/shape.h"
#include "common/cpp/scan/sources.h"

namespace shmup::cpp {

struct Unit;

// An object, or the elements of a span.
struct HostObject {
  void* data = nullptr;
  std::size_t bytes = 0;
};

// A function that is listened to is about to run. The objects that were lent are as they are now.
struct Heard {
  std::string_view function;
  std::vector<double> numbers;       // the arguments that are plain numbers
  std::vector<const void*> objects;  // those that are references; null unless to what was lent
};

// All that a call can reach outside the machine.
struct Host {
  // Puts its answer in place of the numbers that the code has put before __ask_host().
  std::function<void(std::vector<double>& numbers)> answer;
  std::function<void(const Heard&)> listen;
};

// One function, with all that it calls. Nothing is kept from one call to the next.
class Entry {
 public:
  virtual ~Entry() = default;

  // Whether it may run code from a file whose path starts so.
  virtual bool reaches(std::string_view path) const = 0;
  // `objects` are the result, and then the arguments. A problem leaves them as they were, unless
  // something is listened to. Throws std::logic_error if one is not of its parameter's size.
  virtual std::optional<Problem> call(std::span<const HostObject> objects, const Host& host) = 0;
};

class Module {
 public:
  Module(std::string_view source, const FindInclude& find_include, std::vector<HostVector> vectors);
  Module(const Module&) = delete;
  ~Module();

  // Why it does not compile. Then it has no entries.
  const std::optional<Problem>& problem() const { return problem_; }

  // Functions are named with their namespaces. Throws std::logic_error if one is not there.
  Entry& entry(std::string_view function, std::span<const std::string> listened = {});

 private:
  std::unique_ptr<Unit> unit_;
  std::vector<HostVector> vectors_;
  std::optional<Problem> problem_;
  std::map<std::string, std::unique_ptr<Entry>, std::less<>> entries_;
};

}  // namespace shmup::cpp
