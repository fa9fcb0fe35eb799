// A source text whose functions the app calls with its own objects.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/cpp/host/completion.h"
#include "common/cpp/host/shape.h"
#include "common/cpp/scan/sources.h"

namespace shmup::cpp {

class Inspector;
struct Procedure;
struct Program;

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

// It is told of each moment. False ends the call there, with the lent objects as they then are.
using Observer = std::function<bool(const Inspector&)>;

// All that a call can reach outside the machine.
struct Host {
  // Puts its answer in place of the numbers that the code has put before __ask_host().
  std::function<void(std::vector<double>& numbers)> answer;
  std::function<void(const Heard&)> listen;
  Observer observe;  // only for an entry with moments
};

// One function, with all that it calls. Nothing is kept from one call to the next.
class Entry {
 public:
  virtual ~Entry() = default;

  virtual bool gives_a_value() const = 0;
  // Whether it may run code from a file whose path starts so.
  virtual bool reaches(std::string_view path) const = 0;
  // `objects` are the result, and then the arguments. A problem leaves them as they were, unless
  // something is listened to. Throws std::logic_error if one is not of its parameter's size.
  virtual std::optional<Problem> call(std::span<const HostObject> objects, const Host& host) = 0;
};

// A call that takes more steps counts as endless.
struct Patience {
  std::int64_t any_call = max_host_call_steps;
  std::int64_t call_with_numbers = max_host_call_steps;  // and with nothing else
};

class Module {
 public:
  Module(std::string_view source, const FindInclude& find_include, std::vector<HostVector> vectors,
         Patience patience = {});
  Module(const Module&) = delete;
  ~Module();

  // Why it does not compile. Then it has no entries.
  const std::optional<Problem>& problem() const { return problem_; }
  // Holds the files whose path starts so to what the app cannot trust them with: they may not name
  // the machine's own routines, keep a value between calls, or leave something undefined.
  std::optional<Problem> problem_with_guests(std::string_view path) const;
  // Whether the first function or variable of that name has its definition.
  bool defines(std::string_view name) const;
  // Whether the one may run the other.
  bool calls(std::string_view caller, std::string_view function);
  const Unit& unit() const { return *unit_; }

  // Functions are named with their namespaces, and of overloads the first is meant. Throws
  // std::logic_error if one is not there.
  Entry& entry(std::string_view function, std::span<const std::string> listened = {},
               bool moments = false);

 private:
  std::shared_ptr<const Program> plain_program(const Procedure& procedure);

  std::unique_ptr<Unit> unit_;
  std::vector<HostVector> vectors_;
  Patience patience_;
  std::optional<Problem> problem_;
  std::map<const Procedure*, std::shared_ptr<const Program>> plain_programs_;
  std::map<std::string, std::unique_ptr<Entry>, std::less<>> entries_;
};

// The first stray sign or unpaired bracket of a text that is to be set into another.
std::optional<Problem> problem_in_brackets(std::string_view text);

}  // namespace shmup::cpp
