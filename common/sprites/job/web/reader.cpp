// Both ends of an errand; web/errands.js and web/worker.js carry it. The answer comes in pieces: a
// parcel, and then each page's pixels.
#include "common/sprites/job/reader.h"

#include <algorithm>

#include "common/platform/web/page.h"
#include "common/sprites/job/parcel.h"

namespace shmup::sprites {
namespace {

namespace page = platform::page;

std::string_view bytes_of_pixels(const platform::Image& image) {
  return {reinterpret_cast<const char*>(image.pixels.data()),
          image.pixels.size() * sizeof(image.pixels[0])};
}

}  // namespace

Reader::~Reader() {
  for (const auto& [path, ticket] : tickets_) page::call("endErrand", ticket);
}

Sheet Reader::read(const std::filesystem::path& path) {
  std::string& ticket = tickets_[path];
  if (ticket.empty()) {
    std::string names;
    for (const std::filesystem::path& file : files_of(path)) names += file.string() + '\0';
    ticket = page::call("startErrand", {}, names);
  }
  const std::string state = page::call("errandState", ticket);
  if (state == "waiting") throw NotYet();
  // The worker's script cannot be fetched once the network has gone.
  if (state == "failed") return read_sheet(path);

  std::string packed(std::stoul(state), '\0');
  page::call("fillFromErrand", ticket + " 0", packed);
  Parcel parcel = unpack(packed);
  if (!parcel.refusal.key.empty()) throw BadInput(parcel.refusal);
  for (int piece = 0; const platform::Image& image : parcel.sheet.pages)
    page::call("fillFromErrand", ticket + " " + std::to_string(++piece), bytes_of_pixels(image));
  return std::move(parcel.sheet);
}

bool Reader::waiting() const {
  return std::any_of(tickets_.begin(), tickets_.end(), [](const auto& asked) {
    return page::call("errandState", asked.second) == "waiting";
  });
}

// In the worker's copy of the program.
extern "C" void run_errand() {
  Parcel parcel;
  try {
    parcel.sheet = read_sheet(page::call("errandPath"));
  } catch (const BadInput& refused) {
    parcel.refusal = refused.message;
  }
  page::call("addPiece", {}, pack(parcel));
  for (const platform::Image& image : parcel.sheet.pages)
    page::call("addPiece", {}, bytes_of_pixels(image));
}

}  // namespace shmup::sprites
