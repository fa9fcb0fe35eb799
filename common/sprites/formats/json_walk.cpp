#include "common/sprites/formats/json_walk.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/text/message.h"

namespace shmup::sprites {
namespace {

constexpr std::size_t deepest_json = 64;

class JsonWalker final : public nlohmann::json_sax<nlohmann::json> {
 public:
  using Visit = std::function<void(const JsonPath&, const JsonValue&)>;
  using Kind = JsonValue::Kind;

  JsonWalker(std::string_view json, const Visit& visit) : json_(json), visit_(visit) {}

  bool null() override { return found({}); }
  bool boolean(bool value) override { return found({Kind::boolean, {}, value ? 1.0 : 0.0}); }
  bool number_integer(number_integer_t value) override { return number(value); }
  bool number_unsigned(number_unsigned_t value) override { return number(value); }
  bool number_float(number_float_t value, const string_t&) override { return number(value); }
  bool string(string_t& text) override { return found({Kind::text, std::move(text)}); }
  bool binary(binary_t&) override { return true; }
  bool start_object(std::size_t) override { return enter(Kind::object); }
  bool start_array(std::size_t) override { return enter(Kind::array); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool key(string_t& name) override {
    path_.back() = std::move(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string&,
                   const nlohmann::json::exception&) override {
    if (position > json_.size()) throw BadInput({"sheet.cut_off"});
    const std::string_view before = json_.substr(0, std::max<std::size_t>(position, 1) - 1);
    throw BadInput(
        {"sheet.bad_json", {std::to_string(1 + std::count(before.begin(), before.end(), '\n'))}});
  }

 private:
  template <class Number>
  bool number(Number value) {
    return found({Kind::number, {}, static_cast<double>(value)});
  }
  bool found(const JsonValue& value) {
    visit_(path_, value);
    return true;
  }
  bool enter(Kind kind) {
    if (path_.size() == deepest_json) throw BadInput({"sheet.no_frame_list"});
    found({kind});
    path_.emplace_back();
    return true;
  }
  bool leave() {
    path_.pop_back();
    return true;
  }

  std::string_view json_;
  const Visit& visit_;
  JsonPath path_;
};

}  // namespace

void walk_json(std::string_view json,
               const std::function<void(const JsonPath&, const JsonValue&)>& visit) {
  JsonWalker walker(json, visit);
  nlohmann::json::sax_parse(json.begin(), json.end(), &walker, nlohmann::json::input_format_t::json,
                            /*strict=*/true, /*ignore_comments=*/true);
}

}  // namespace shmup::sprites
