
# OpenAL plays the sounds, on a thread of its own.
find_package(OpenAL QUIET)
find_package(Threads REQUIRED)
if(NOT OPENAL_FOUND)
  message(FATAL_ERROR "@missing_openal@")
endif()
target_link_libraries(game PRIVATE "${OPENAL_LIBRARY}" Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(game SYSTEM PRIVATE "${OPENAL_INCLUDE_DIR}")

# game.cpp is compiled inside a namespace, where a library's header must not be read for the first
# time. So each #include <...> of its own is copied to game_includes.h, which comes before that.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS game.cpp)
file(READ game.cpp game_text)
string(REGEX MATCHALL "#[ \t]*include[ \t]*<[A-Za-z0-9_./+-]+>" includes "${game_text}")
set(lines "")
foreach(include IN LISTS includes)
  string(REGEX MATCH "<.*>" header "${include}")
  string(APPEND lines "#if __has_include(${header})\n#include ${header}\n#endif\n")
endforeach()
file(CONFIGURE OUTPUT game_includes.h CONTENT "${lines}")

# GCC 12 gives this warning wrongly, for "Score " + std::to_string(score).
target_compile_options(game PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
