// Both ends of an errand; web/errands.js and web/worker.js carry it. The answer is one run of
// bytes: a parcel, and then each page's pixels.
#include "common/sprites/job/reader.h"

#include <algorithm>

#include "common/platform/web/page.h"
#include "common/sprites/formats/bytes.h"
#include "common/sprites/job/parcel.h"
#include "common/sprites/picture_search.h"

namespace shmup::sprites {
namespace {

namespace page = platform::page;
using Paths = std::vector<std::filesystem::path>;

constexpr std::size_t pixels_taken_in_a_frame = std::size_t{2} << 20U;

std::string_view bytes_from(const platform::Image& image, std::size_t first) {
  return {reinterpret_cast<const char*>(image.pixels.data() + first),
          (image.pixels.size() - first) * sizeof(image.pixels[0])};
}

// A file that comes alone is read only if it names no pictures.
Parcel parcel_for(const std::string& task, const std::filesystem::path& path) {
  Parcel parcel;
  if (task == "alone") parcel.named = pictures_named_in(path);
  if (!parcel.named.empty()) return parcel;
  try {
    parcel.sheet = read_sheet(path);
  } catch (const BadInput& refused) {
    parcel.refusal = refused.message;
  }
  return parcel;
}

}  // namespace

class Reader::Errand {
 public:
  explicit Errand(const Paths& files) : path_(files.front()) {
    std::string names;
    for (const std::filesystem::path& file : files) names += file.string() + '\0';
    ticket_ = page::call("startErrand", files.size() == 1 ? "alone" : "with pictures", names);
  }
  ~Errand() { page::call("endErrand", ticket_); }
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;

  const Parcel& parcel() const { return parcel_; }
  bool finished() const { return opened_ && pages_taken_ == parcel_.sheet.pages.size(); }

  void advance() {
    if (!opened_) open();
    if (opened_) take_pixels();
  }

 private:
  void open() {
    const std::string state = page::call("errandState", ticket_);
    if (state == "waiting") return;
    opened_ = true;
    if (state == "failed") {
      parcel_.refusal = {"sheet.reading_stopped", {path_.filename().string()}};
      return;
    }
    std::string packed(std::stoul(state), '\0');
    page::call("fillFromErrand", ticket_, packed);
    parcel_ = unpack(packed);
  }

  void take_pixels() {
    for (std::size_t left = pixels_taken_in_a_frame; left > 0 && !finished();) {
      platform::Image& image = parcel_.sheet.pages[pages_taken_];
      const auto all = static_cast<std::size_t>(area_of({image.width, image.height}));
      const std::size_t had = image.pixels.size();
      image.pixels.reserve(all);
      image.pixels.resize(std::min(all, had + left));
      page::call("fillFromErrand", ticket_, bytes_from(image, had));
      left -= image.pixels.size() - had;
      if (image.pixels.size() == all) ++pages_taken_;
    }
  }

  std::filesystem::path path_;
  std::string ticket_;
  Parcel parcel_;
  bool opened_ = false;
  std::size_t pages_taken_ = 0;
};

std::shared_ptr<Reader::Errand> Reader::finished_errand(const Paths& files) {
  std::shared_ptr<Errand>& errand = errands_[files];
  if (!errand) errand = std::make_shared<Errand>(files);
  if (!errand->finished()) throw NotYet();
  return errand;
}

std::shared_ptr<const Sheet> Reader::read(const std::filesystem::path& path) {
  const std::shared_ptr<Errand> errand = finished_errand(files_of(path));
  const Parcel& parcel = errand->parcel();
  if (!parcel.refusal.key.empty()) throw BadInput(parcel.refusal);
  return {errand, &parcel.sheet};
}

// An atlas goes to a worker alone at first, to learn which pictures must go with it.
Paths Reader::files_of(const std::filesystem::path& path) {
  if (is_picture(path)) return {path};
  return with_pictures(path, finished_errand({path})->parcel().named);
}

bool Reader::advance() {
  for (const auto& [files, errand] : errands_) {
    errand->advance();
    if (!errand->finished()) return false;
  }
  return true;
}

// In the worker's copy of the program.
extern "C" void run_errand() {
  const Parcel parcel = parcel_for(page::call("errandTask"), page::call("errandPath"));
  std::size_t pixel_bytes = 0;
  for (const platform::Image& image : parcel.sheet.pages)
    pixel_bytes += bytes_from(image, 0).size();
  page::call("startAnswer", std::to_string(pixel_bytes), pack(parcel));
  for (const platform::Image& image : parcel.sheet.pages)
    page::call("addToAnswer", {}, bytes_from(image, 0));
}

}  // namespace shmup::sprites
