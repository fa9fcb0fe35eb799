// The generated parts of the docs: lessons' listings, figures and links, and the reference page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/course/chapter.h"

namespace shmup::docs {

// The lesson with its generated parts written afresh.
std::string complete_lesson(const course::Catalog& catalog, const course::Chapter& chapter,
                            lesson::Language language, std::string_view markdown);
std::string complete_tutorial(const course::Catalog& catalog, std::string markdown);
std::string reference_page(const course::Catalog& catalog);
std::string calls_page(const course::Catalog& catalog);

bool has_page(const course::Chapter& chapter, lesson::Language language);

// From the docs folder.
std::string figure_path(const course::Chapter& chapter, std::size_t step,
                        lesson::Language language);
void draw_figures(const course::Catalog& catalog, const std::filesystem::path& docs_folder);

void save(const std::filesystem::path& path, std::string_view bytes);

}  // namespace shmup::docs
