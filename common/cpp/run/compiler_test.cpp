// Holds the evaluator to the real compiler, on generated expressions.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "common/cpp/function.h"
#include "common/math/random.h"
#include "common/text/text.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

constexpr std::size_t expression_count = 800;
constexpr std::string_view generated_parameters =
    "double x, double y, float f, int n, int m, long long t, unsigned u, bool b";
constexpr double generated_arguments[][8] = {{1.5, -2.25, 0.1, 7, -3, 15545, 5, 1},
                                             {-359.9, 1e-3, 16777216, -46340, 31, 1e12, 4e9, 0},
                                             {0, 0.3, -7.7, 0, 2, -1, 0, 1}};

class ExpressionMaker {
 public:
  // Brackets are often left out, so that precedence is compared too.
  std::string make(int depth) {
    if (depth == 0) return one_of(random_.whole(0, 2) == 0 ? literals : "x y f n n m m t u b");
    const std::string a = make(depth - 1);
    const std::string b = make(random_.whole(0, depth - 1));
    const std::string c = make(0);
    switch (random_.whole(0, 15)) {
      case 0:
        return one_of("- + ! ~ not") + " " + a;
      case 1:
        return "(" + type() + ")" + a;
      case 2:
        return "static_cast<" + type() + ">(" + a + ")";
      case 3:
        return one_of("int long double float bool unsigned") + "(" + a + ")";
      case 4:
        return fmt::format("({} ? {} : {})", a, b, c);
      case 5:
        return fmt::format("std::{}({})", one_of(one_argument), a);
      case 6:
        return fmt::format("std::{}({}, {})",
                           one_of("pow atan2 hypot fmod remainder copysign fdim"), a, b);
      case 7:
        return same_type_call(a, b, c);
      case 8:
      case 9:
        return a + " " + one_of("< <= > >= == != && || and or") + " " + b;
      case 10:
        return "(" + a + " " + one_of("% % & | ^ << >>") + " " + b + ")";
      case 11:
      case 12:
        return "(" + a + " " + one_of("+ - * /") + " " + b + ")";
      default:
        return a + " " + one_of("+ - * / %") + " " + b;
    }
  }

 private:
  static constexpr std::string_view literals =
      "0 1 2 3 1000 1'000 2147483647 2147483648 7u 3l 5LL 9ull 0xFF 0xFFFFFFFF 017 0b101 "
      "0.5 .1 2. 1e3 2.5e-2 0.1f 3.F 0x1p-2 true false M_PI";
  static constexpr std::string_view one_argument =
      "sin cos tan asin acos atan sinh cosh tanh sqrt cbrt exp exp2 log log2 log10 fabs floor ceil "
      "trunc round rint nearbyint lround llround";

  std::string one_of(std::string_view words) {
    const std::vector<std::string> choices = split_words(words);
    return choices[random_.next() % choices.size()];
  }

  std::string type() {
    constexpr const char* types[] = {"int",   "long long", "unsigned", "unsigned long long",
                                     "float", "double",    "bool",     "std::int64_t"};
    return types[random_.next() % std::size(types)];
  }

  // The compiler, unlike the evaluator, wants one type throughout these.
  std::string same_type_call(const std::string& a, const std::string& b, const std::string& c) {
    const std::string name = one_of("min max clamp abs lerp");
    const std::string cast = one_of(name == "lerp" ? "float double" : "int long float double");
    std::string call = fmt::format("std::{}({}({})", name, cast, a);
    if (name != "abs") call += fmt::format(", {}({})", cast, b);
    if (name == "clamp" || name == "lerp") call += fmt::format(", {}({})", cast, c);
    return call + ")";
  }

  Random random_{2024};
};

// GCC works out a library call on constants more exactly than libm does, and may then differ in
// the last digit. Reading each literal through a function makes it call libm, as the evaluator
// does.
std::string with_opaque_literals(const std::string& expression) {
  std::string result;
  for (std::size_t at = 0; at < expression.size();) {
    const std::size_t length = std::max<std::size_t>(1, expression.find_first_of(" (),", at) - at);
    const std::string word = expression.substr(at, length);
    const bool literal = word.find_first_of("0123456789.") == 0 || word == "true" ||
                         word == "false" || word == "M_PI";
    result += literal ? "opaque(" + word + ")" : word;
    at += word.size();
  }
  return result;
}

constexpr std::string_view program_start = R"(
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
template <typename T> T opaque(T value) { return value; }
void show(bool v) { std::printf("bool %d\n", v); }
void show(int v) { std::printf("int %d\n", v); }
void show(unsigned v) { std::printf("unsigned %u\n", v); }
void show(long long v) { std::printf("long long %lld\n", v); }
void show(long v) { std::printf("long %ld\n", v); }
void show(unsigned long long v) { std::printf("unsigned long long %llu\n", v); }
void show(unsigned long v) { std::printf("unsigned long %lu\n", v); }
void show_real(const char* type, double v) {
  if (v != v) std::printf("%s NaN\n", type); else std::printf("%s %.17g\n", type, v + 0.0);
}
void show(float v) { show_real("float", v); }
void show(double v) { show_real("double", v); }
)";

std::string as_program_prints(const Value& value) {
  const bool real = value.type == Type::float32 || value.type == Type::float64;
  const std::string number = std::isnan(value.real) ? "NaN"
                             : real                 ? fmt::format("{:.17g}", value.real + 0.0)
                             : value.type == Type::boolean ? std::to_string(value.whole)
                                                           : to_text(value);
  return fmt::format("{} {}", type_name(value.type), number);
}

struct Prediction {
  std::string expression;
  std::string printed;
};

// Leaves out what the evaluator refuses (such as % on a double) or finds undefined.
std::string write_program(std::vector<Prediction>& predictions) {
  ExpressionMaker maker;
  std::string functions;
  std::string calls;
  for (std::size_t made = 0, tries = 0; made < expression_count && tries < 3 * expression_count;
       ++tries) {
    const std::string expression = maker.make(1 + static_cast<int>(tries % 4));
    const Parsed parsed = parse_definition(fmt::format(
        "bool f({}) {{ auto value = {}; return true; }}", generated_parameters, expression));
    if (!parsed.function) continue;
    functions += fmt::format("void case{}({}) {{ show({}); }}\n", ++made, generated_parameters,
                             with_opaque_literals(expression));
    for (const auto& arguments : generated_arguments) {
      const std::vector<LineValue> lines = line_values(*parsed.function, arguments);
      if (lines.empty()) continue;
      std::vector<std::string> written;
      for (const double argument : arguments) written.push_back(exact_number(argument));
      calls += fmt::format("case{}({});\n", made, join(written, ", "));
      predictions.push_back(
          {expression + " on " + join(written, ", "), as_program_prints(lines[0].value)});
    }
  }
  return fmt::format("{}{}int main() {{\n{}}}\n", program_start, functions, calls);
}

std::string compile_and_run(const std::string& program) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       fmt::format("shmuplab-formula-{}", std::random_device{}());
  REQUIRE(std::filesystem::create_directory(folder));
  std::FILE* source = std::fopen((folder / "cases.cpp").string().c_str(), "w");
  REQUIRE(source != nullptr);
  std::fputs(program.c_str(), source);
  std::fclose(source);
  const char* chosen = std::getenv("CXX");
  const std::string command = fmt::format(
      "cd \"{}\" && {} -std=c++20 -w -fno-builtin -ffp-contract=off cases.cpp -o cases && ./cases "
      ">printed",
      folder.string(), chosen != nullptr && *chosen != '\0' ? chosen : "c++");
  const int status = std::system(command.c_str());
  std::string printed;
  if (std::FILE* output = std::fopen((folder / "printed").string().c_str(), "r")) {
    for (int byte = std::fgetc(output); byte != EOF; byte = std::fgetc(output))
      printed += static_cast<char>(byte);
    std::fclose(output);
  }
  std::filesystem::remove_all(folder);
  CAPTURE(command);
  REQUIRE(status == 0);
  return printed;
}

}  // namespace

TEST_CASE("the evaluator gives the compiler's type and value, to the last bit") {
  std::vector<Prediction> predictions;
  const std::string printed = compile_and_run(write_program(predictions));
  const std::vector<std::string_view> lines = split_lines(printed);
  // Wrongly refusing expressions, or finding them undefined, would show as a fall in this count.
  REQUIRE(predictions.size() > expression_count * 5 / 2);
  REQUIRE(lines.size() == predictions.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    CAPTURE(predictions[i].expression);
    CHECK(predictions[i].printed == std::string(lines[i]));
  }
}

}  // namespace shmup::cpp
