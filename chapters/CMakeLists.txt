# Every .cpp in a chapter's folder is picked up; a new chapter needs no line here.
file(GLOB sources CONFIGURE_DEPENDS catalog.cpp "*/*.cpp")
set(tests ${sources})
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
list(FILTER tests INCLUDE REGEX "_test\\.cpp$")

add_library(shmup_chapters STATIC ${sources})
target_link_libraries(shmup_chapters PUBLIC shmup_ui)
shmup_add_tests(chapters SOURCES ${tests} USES shmup_chapters)

add_executable(shmuplab main.cpp)
target_link_libraries(shmuplab PRIVATE shmup_app shmup_chapters)

file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS "*/chapter.h")
list(TRANSFORM headers REPLACE "^(.+)$" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/chapter_headers.h" CONTENT "${includes}")
target_include_directories(shmup_chapters PRIVATE "${PROJECT_BINARY_DIR}/generated")
