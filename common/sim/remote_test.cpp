#include "common/sim/remote.h"

#include "tests/support/catch.h"

namespace shmup::sim {
namespace {

// The guess is x + 1, and none below 0; the other process gives x + `step`.
Remotes adding(double step) {
  const Guess guess = [](std::span<const double> in, Numbers& out) {
    if (in[0] >= 0) out.push_back(in[0] + 1);
    return in[0] >= 0;
  };
  const Remote::Ask ask = [step](const Records& calls) {
    Records answers;
    for (const auto call : calls.split()) answers.add(Numbers{call[0] + step});
    return answers;
  };
  return {{"add", std::make_shared<Remote>(guess, ask)}};
}

double chained(const Remotes& remotes, int calls) {
  return together(remotes, [&] {
    double value = 0;
    for (int i = 0; i < calls; ++i) value = remotes.at("add")->call(Numbers{value})[0];
    return value;
  });
}

}  // namespace

TEST_CASE("right guesses cost one round trip, however many calls there are") {
  const Remotes remotes = adding(1);
  CHECK(chained(remotes, 1000) == 1000);
  CHECK(remotes.at("add")->round_trips() == 1);
}

TEST_CASE("wrong guesses never show, even when each call depends on the last") {
  for (const int calls : {1, 3, 50}) CHECK(chained(adding(0.25), calls) == 0.25 * calls);
  CHECK(adding(5).at("add")->call(Numbers{2}) == Numbers{7});
}

TEST_CASE("a call with no guess is not sent") {
  const Remotes remotes = adding(5);
  CHECK(remotes.at("add")->call(Numbers{-1}).empty());
  CHECK(remotes.at("add")->round_trips() == 0);
}

}  // namespace shmup::sim
