cmake_minimum_required(VERSION 3.18)
project(game LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# When you add a .cpp file, add it here too.
add_executable(game
@sources@)

# The three libraries: GLFW opens the window, OpenGL draws, and stb reads pictures and fonts.
find_package(glfw3 3.3 QUIET)
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL QUIET)
find_path(STB_FOLDER stb_image.h PATH_SUFFIXES stb)
if(NOT glfw3_FOUND)
  message(FATAL_ERROR "@missing_glfw@")
elseif(NOT TARGET OpenGL::GL)
  message(FATAL_ERROR "@missing_opengl@")
elseif(NOT STB_FOLDER)
  message(FATAL_ERROR "@missing_stb@")
endif()
target_link_libraries(game PRIVATE glfw OpenGL::GL)
target_include_directories(game SYSTEM PRIVATE "${STB_FOLDER}")

# Tells the game where this folder is, so that it finds its pictures wherever it is started.
file(WRITE "${PROJECT_BINARY_DIR}/project_folder.txt"
     "constexpr char8_t project_folder[] = u8R\"path(${PROJECT_SOURCE_DIR})path\";\n")
configure_file("${PROJECT_BINARY_DIR}/project_folder.txt" project_folder.h COPYONLY)
target_include_directories(game PRIVATE src "${PROJECT_BINARY_DIR}")

if(MSVC)
  target_compile_options(game PRIVATE /utf-8)
else()
  # Warn about likely mistakes, and round numbers in the same way on every processor.
  target_compile_options(game PRIVATE -Wall -Wno-sign-compare -ffp-contract=off)
endif()
target_compile_definitions(game PRIVATE GL_SILENCE_DEPRECATION _USE_MATH_DEFINES)
