set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Layers.cmake says why, and which targets differ.
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(SHMUP_CCACHE ccache)
if(SHMUP_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${SHMUP_CCACHE}")
endif()

if(SHMUP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  # These four check every use of a pointer, which takes a third of the compile time. ASan catches a
  # bad pointer once it is followed, and no processor that we run on needs aligned loads.
  add_compile_options(-fno-sanitize=null,alignment,object-size,pointer-overflow)
  add_link_options(-fsanitize=address,undefined)
  # Under a sanitizer GCC takes an empty std::optional for an unset variable, as its manual warns.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-error=maybe-uninitialized>)
endif()

# What every target of ours is compiled with.
add_library(shmup_options INTERFACE)
target_include_directories(shmup_options INTERFACE "${PROJECT_SOURCE_DIR}")
# A fused multiply-add rounds differently, and the formula panel must equal the compiled code.
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(shmup_options INTERFACE -ffp-contract=off -Wall -Wextra -Wconversion
                       -Wno-missing-field-initializers $<$<BOOL:${SHMUP_STRICT}>:-Werror>)
# GCC 12 reports an impossible overlap inside std::string when it optimises.
target_compile_options(shmup_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# GCC would spend a tenth of its time on a unity file collecting garbage. This stays under 1 GiB.
target_compile_options(shmup_options INTERFACE
                       $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=300000>)
