# Every library comes from the system; nothing is downloaded.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(GIF 5.2 REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# The newest preset must fail, not fall back to the system's older libraries.
if(SHMUP_NEWEST)
  find_package(imgui CONFIG REQUIRED)
  find_package(Catch2 3 REQUIRED)
endif()

find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  target_include_directories(PkgConfig::imgui INTERFACE "${imgui_INCLUDEDIR}/backends")
  target_link_libraries(PkgConfig::imgui INTERFACE glfw ${CMAKE_DL_LIBS})
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

include(Glad)

if(SHMUP_TESTS)
  find_package(Catch2 REQUIRED)
  if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
    add_library(shmup_catch INTERFACE)
    target_link_libraries(shmup_catch INTERFACE Catch2::Catch2WithMain)
  else()
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/catch_main.cpp"
         CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(shmup_catch STATIC "${PROJECT_BINARY_DIR}/catch_main.cpp")
    target_compile_options(shmup_catch PRIVATE -O0)
    target_link_libraries(shmup_catch PUBLIC Catch2::Catch2)
  endif()
endif()
