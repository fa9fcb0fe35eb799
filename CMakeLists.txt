cmake_minimum_required(VERSION 3.21)
project(shmuplab VERSION 0.1.0 LANGUAGES C CXX)

option(SHMUP_TESTS "Build the tests, the benchmark and the docs tool" OFF)
option(SHMUP_STRICT "Treat warnings as errors" OFF)
option(SHMUP_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Embed)
include(Layers)

if(SHMUP_TESTS)
  enable_testing()
endif()

add_subdirectory(common)
add_subdirectory(chapters)
if(SHMUP_TESTS)
  add_subdirectory(tests)
endif()
