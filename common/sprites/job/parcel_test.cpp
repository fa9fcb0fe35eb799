#include "common/sprites/job/parcel.h"

#include "tests/support/catch.h"

namespace shmup::sprites {

TEST_CASE("a parcel brings a sheet and a refusal back, all but the pixels") {
  Parcel sent = {.refusal = {"outer", {"a", ""}, {{"inner", {"絵"}}}}, .named = {"b.png"}};
  sent.sheet = {
      .format = Format::gif,
      .layout = Layout::libgdx,
      .pages = {{2, 1, {7, 8}}, {1, 3, {1, 2, 3}}},
      .frames = {{.x = 4, .page = 1, .name = "fly", .layers = {{.w = 9, .name = "wing"}}}},
      .tags = {{"all", 0, 2, Direction::pingpong, {2, 0}}},
      .grid = {.across = {.count = 3}, .sure = false},
      .picture_files = {"a/b.png"},
      .backdrop = usual_key};
  const Parcel back = unpack(pack(sent));
  CHECK(pack(back).size() == pack(sent).size());
  CHECK(back.refusal == sent.refusal);
  CHECK(back.sheet.layout == Layout::libgdx);
  CHECK(back.sheet.pages.at(1).height == 3);
  CHECK(back.sheet.pages.at(1).pixels.empty());
  CHECK(back.named == sent.named);
  CHECK(back.sheet.frames.at(0).page == 1);
  CHECK(back.sheet.frames.at(0).layers.at(0).name == "wing");
  CHECK(back.sheet.tags.at(0).listed == std::vector{2, 0});
  CHECK(back.sheet.grid.across.count == 3);
  CHECK_FALSE(back.sheet.grid.sure);
  CHECK(back.sheet.picture_files == sent.sheet.picture_files);
  CHECK(back.sheet.backdrop == usual_key);
}

}  // namespace shmup::sprites
