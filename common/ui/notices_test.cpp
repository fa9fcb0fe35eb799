#include "common/ui/notices.h"

#include "tests/support/catch.h"

namespace shmup::ui {

TEST_CASE("a notice stays until its OK, or until its own topic is tried again") {
  const Message damaged = {"progress.damaged"};
  const Message bad_link = {"link.bad", {"one"}};
  const Message other_link = {"link.bad", {"two"}};
  Notices notices;
  notices.tell(Topic::progress, damaged);
  for (const Message& refused : {bad_link, other_link, bad_link}) {
    CHECK_FALSE(notices.noting_refusal(Topic::place, [&] { throw BadInput(refused); }));
  }
  notices.try_again(Topic::files);
  CHECK(notices.waiting() == std::vector{damaged, bad_link, other_link});
  notices.try_again(Topic::place);
  CHECK(notices.waiting() == std::vector{damaged});
  notices.dismiss_first();
  CHECK(notices.waiting().empty());
}

}  // namespace shmup::ui
