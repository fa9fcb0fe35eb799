// Where chapters from files are found: built in, as Part III, or on the disk.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "common/workbook/workbook.h"

namespace shmup::workbook {

// The compiled chapters, and then the built-in ones from files.
course::Catalog whole_course(const course::Catalog& scenes);

bool names_a_lesson(const std::filesystem::path& name);

// A translation's path opens its original. Throws BadLesson, or BadInput if it cannot be read.
std::shared_ptr<const Workbook> open_workbook(const course::Catalog& scenes,
                                              const std::string& location);

// By id, number or file. The result keeps a lesson's files in memory. Throws BadInput.
std::shared_ptr<const course::Chapter> chapter_named(const course::Catalog& scenes,
                                                     const std::string& name);

}  // namespace shmup::workbook
