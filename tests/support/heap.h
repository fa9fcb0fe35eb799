// How much of the heap is allocated, with or without AddressSanitizer's own allocator.
#pragma once

#include <malloc.h>

#include <cstddef>

// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's own name; null without it.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace shmup::testing {

inline double heap_bytes_in_use() {
  const bool sanitized = &__sanitizer_get_current_allocated_bytes != nullptr;
  return static_cast<double>(sanitized ? __sanitizer_get_current_allocated_bytes()
                                       : mallinfo2().uordblks);
}

}  // namespace shmup::testing
