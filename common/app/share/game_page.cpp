#include "common/app/share/game_page.h"

#include <cmath>

#include "common/platform/window/host.h"
#include "common/platform/window/window.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

std::string as_page_title(std::string name) {
  replace_all(name, "&", "&amp;");
  replace_all(name, "<", "&lt;");
  return name;
}

// Rounded up, so that a page over the limit never seems to be at it.
std::string page_megabytes(std::size_t bytes) {
  return format_number(std::ceil(static_cast<double>(bytes) / 1e5) / 10, 1);
}

}  // namespace

std::string game_page(const studio::Game& game) {
  constexpr std::string_view title_mark = "@TITLE@";
  constexpr std::string_view parcel_mark = "@PARCEL@";
  std::string page = platform::game_page_template();
  const std::size_t title_at = page.find(title_mark);
  const std::size_t parcel_at = page.find(parcel_mark, title_at);
  if (parcel_at == std::string::npos || !trim(page).ends_with("</html>"))
    throw platform::Unavailable({"share_page.no_template"});
  // The later one first, so that the other stays where it is.
  page.replace(parcel_at, parcel_mark.size(), studio::parcel_of({game}));
  page.replace(title_at, title_mark.size(), as_page_title(game.name));
  if (page.size() > max_page_bytes) {
    throw BadInput(
        {"share_page.too_large", {page_megabytes(page.size()), page_megabytes(max_page_bytes)}});
  }
  return page;
}

}  // namespace shmup::app
