# Every .cpp in a chapter's folder is picked up; a new chapter needs no line here.
file(GLOB sources CONFIGURE_DEPENDS "*/*.cpp")
# A folder with a lesson in it is a chapter from files, whose programs run only in the machine.
file(GLOB lessons CONFIGURE_DEPENDS "*/*.md")
foreach(lesson IN LISTS lessons)
  cmake_path(GET lesson PARENT_PATH folder)
  file(GLOB programs "${folder}/*.cpp")
  list(REMOVE_ITEM sources ${programs})
endforeach()
set(tests ${sources})
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
list(FILTER tests INCLUDE REGEX "_test\\.cpp$")

# The taught code runs on every tick. As one file, a call to another chapter can be inlined too.
set(taught ${sources})
list(FILTER taught INCLUDE REGEX "/(logic[^/]*|bugs\\.cpp)$")
list(REMOVE_ITEM sources ${taught})
add_library(shmup_taught STATIC ${taught})
target_link_libraries(shmup_taught PUBLIC shmup_options)
# An index is a plain int there. Only clang's -Wconversion would ask for a cast, and it counts the
# last flag, so this one is linked after the others.
add_library(shmup_plain_indexes INTERFACE)
target_compile_options(shmup_plain_indexes INTERFACE -Wno-sign-conversion)
target_link_libraries(shmup_taught PRIVATE shmup_plain_indexes)
shmup_optimise(shmup_taught HOT)

# Three or four chapters to a file: few enough for a change to one to be rebuilt quickly.
add_library(shmup_chapters STATIC catalog.cpp release_0_1.cpp ${sources})
set_target_properties(shmup_chapters PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
target_link_libraries(shmup_chapters PUBLIC shmup_taught shmup_ui)
# A learner's version may leave any int in the state, so a view's sums wrap instead of overflowing.
target_compile_options(shmup_chapters PRIVATE -fwrapv)
shmup_add_tests(chapters SOURCES ${tests} USES shmup_chapters)

add_executable(shmuplab main.cpp)
target_link_libraries(shmuplab PRIVATE shmup_app shmup_chapters)

file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS "*/chapter.h")
list(TRANSFORM headers REPLACE "^(.+)$" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/chapter_headers.h" CONTENT "${includes}")
target_include_directories(shmup_chapters PRIVATE "${PROJECT_BINARY_DIR}/generated")
