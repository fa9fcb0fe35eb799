# The targets of Dependencies.cmake, for a system that this machine has no built libraries for.
# tools/sources.sh fetches the sources: imgui, md4c, giflib, pugixml and glfw3.
set(SHMUP_SOURCES "${PROJECT_SOURCE_DIR}/build-sources" CACHE PATH "The libraries' sources")

# shmup_find_source(<variable> <package>)
function(shmup_find_source variable package)
  if(NOT IS_DIRECTORY "${SHMUP_SOURCES}/${package}")
    message(FATAL_ERROR "The source of ${package} is not in ${SHMUP_SOURCES}; ./run fetches it.")
  endif()
  set(${variable} "${SHMUP_SOURCES}/${package}" PARENT_SCOPE)
endfunction()

# shmup_borrow_headers(<folder> <file>): puts a link to one of this machine's header folders into
# `borrowed`. The whole of /usr/include would bring the wrong C library with it.
set(borrowed "${PROJECT_BINARY_DIR}/borrowed")
function(shmup_borrow_headers folder file)
  find_path(SHMUP_HEADERS_${folder} "${folder}/${file}" REQUIRED
            PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY "${borrowed}")
  file(CREATE_LINK "${SHMUP_HEADERS_${folder}}/${folder}" "${borrowed}/${folder}" SYMBOLIC)
endfunction()
shmup_borrow_headers(fmt format.h)
shmup_borrow_headers(nlohmann json.hpp)
shmup_borrow_headers(CLI CLI.hpp)
shmup_borrow_headers(stb stb_image.h)

foreach(target fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${borrowed}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/stb.c" CONTENT [[
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
add_library(stb STATIC "${PROJECT_BINARY_DIR}/stb.c")
target_include_directories(stb SYSTEM PUBLIC "${borrowed}/stb")
add_library(PkgConfig::stb ALIAS stb)

shmup_find_source(md4c_dir md4c)
add_library(md4c STATIC "${md4c_dir}/src/md4c.c")
target_include_directories(md4c SYSTEM PUBLIC "${md4c_dir}/src")
add_library(PkgConfig::md4c ALIAS md4c)

shmup_find_source(giflib_dir giflib)
set(giflib_files dgif_lib.c egif_lib.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM giflib_files PREPEND "${giflib_dir}/")
add_library(gif STATIC ${giflib_files})
target_include_directories(gif SYSTEM PUBLIC "${giflib_dir}")
set_target_properties(gif PROPERTIES UNITY_BUILD OFF)
add_library(GIF::GIF ALIAS gif)

shmup_find_source(pugixml_dir pugixml)
add_library(pugixml STATIC "${pugixml_dir}/src/pugixml.cpp")
target_include_directories(pugixml SYSTEM PUBLIC "${pugixml_dir}/src")
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL)
add_library(pugixml::pugixml ALIAS pugixml)

shmup_find_source(imgui_dir imgui)
set(imgui_files imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
                misc/cpp/imgui_stdlib.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_files PREPEND "${imgui_dir}/")
add_library(imgui STATIC ${imgui_files})
target_include_directories(imgui SYSTEM PUBLIC "${imgui_dir}" "${imgui_dir}/backends"
                           "${imgui_dir}/misc/cpp")
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
add_library(imgui::imgui ALIAS imgui)

if(NOT EMSCRIPTEN)
  shmup_find_source(glfw_dir glfw3)
  foreach(part BUILD_EXAMPLES BUILD_TESTS BUILD_DOCS INSTALL)
    set(GLFW_${part} OFF CACHE BOOL "" FORCE)
  endforeach()
  add_subdirectory("${glfw_dir}" glfw EXCLUDE_FROM_ALL)
  set_target_properties(glfw PROPERTIES UNITY_BUILD OFF INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
                                                        "${glfw_dir}/include")
  target_sources(imgui PRIVATE "${imgui_dir}/backends/imgui_impl_glfw.cpp")
  target_link_libraries(imgui PUBLIC glfw)
  include(Glad)
endif()
