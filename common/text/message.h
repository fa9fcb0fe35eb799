// Something to tell the user, before it is put into their language.
#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace shmup {

struct Message {
  std::string key;                   // in a strings file
  std::vector<std::string> details;  // fill {0}, {1}, ... as plain text
  std::vector<Message> causes;       // translated with it, they fill the places after those
  bool operator==(const Message&) const = default;
};

// Input that the program refuses; the message names the cause.
struct BadInput : std::exception {
  explicit BadInput(Message why) : message(std::move(why)) {}
  const char* what() const noexcept override { return message.key.c_str(); }
  Message message;
};

}  // namespace shmup
