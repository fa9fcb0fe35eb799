# How our sources become libraries and test programs.
#
# Most of a file's compile time goes on the standard headers and their templates. So each target is
# one unity file, and only the code that runs on every tick or pixel is optimised in full.

# shmup_optimise(<target> HOT|COLD): in a release build, in place of the usual -O1.
function(shmup_optimise target heat)
  set(HOT -O2)
  set(COLD -Og)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${${heat}}>)
  if(heat STREQUAL "HOT")
    target_compile_options(${target} PRIVATE $<$<CONFIG:MinSizeRel>:-Os>) # see systems/Web.cmake
  endif()
endfunction()

# shmup_add_tests(<name> SOURCES <file>... USES <target>...): one Catch2 program, run by CTest.
function(shmup_add_tests name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;WRAPPER" ${ARGN})
  if(NOT SHMUP_TESTS OR NOT arg_SOURCES)
    return()
  endif()
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE shmup_options shmup_catch ${arg_USES})
  target_compile_definitions(${name}_test PRIVATE SHMUP_ROOT="${PROJECT_SOURCE_DIR}")
  # Optimising Catch2's macros costs more time than it saves.
  target_compile_options(${name}_test PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${arg_WRAPPER} $<TARGET_FILE:${name}_test>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# shmup_find_sources(<sources> <tests> <glob>...): what this system compiles. A file in a folder
# named after a system is for that system, and replaces its namesake in the folder above or in that
# of an earlier system of SHMUP_SYSTEM_FOLDERS.
function(shmup_find_sources sources_result tests_result)
  file(GLOB_RECURSE found RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS ${ARGN})
  set(system_folder "/(posix|windows|web)/")
  set(sources ${found})
  list(FILTER sources EXCLUDE REGEX "${system_folder}")
  foreach(system IN LISTS SHMUP_SYSTEM_FOLDERS)
    foreach(file IN LISTS found)
      if(file MATCHES "^(.*)/${system}/([^/]+)$")
        list(FILTER sources EXCLUDE REGEX "^${CMAKE_MATCH_1}(${system_folder}|/)${CMAKE_MATCH_2}$")
        list(APPEND sources "${file}")
      endif()
    endforeach()
  endforeach()
  set(tests ${sources})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  set(${sources_result} ${sources} PARENT_SCOPE)
  set(${tests_result} ${tests} PARENT_SCOPE)
endfunction()

# shmup_add_layer(<folder> [HOT|COLD] USES <target>...): the folder's sources as the library
# shmup_<folder>, and its *_test.cpp files as <folder>_test.
function(shmup_add_layer name)
  cmake_parse_arguments(arg "" "" "USES" ${ARGN})
  shmup_find_sources(sources tests "${name}/*.cpp")
  if(sources)
    add_library(shmup_${name} STATIC ${sources})
    target_link_libraries(shmup_${name} PUBLIC shmup_options ${arg_USES})
  else()
    add_library(shmup_${name} INTERFACE)
  endif()
  if(arg_UNPARSED_ARGUMENTS)
    shmup_optimise(shmup_${name} ${arg_UNPARSED_ARGUMENTS})
  endif()
  shmup_add_tests(${name} SOURCES ${tests} USES shmup_${name})

  # What the layer may include, for the test `layout`.
  set(reach ${name})
  foreach(target IN LISTS arg_USES)
    get_property(below GLOBAL PROPERTY reach_of_${target})
    list(APPEND reach ${below})
  endforeach()
  list(REMOVE_DUPLICATES reach)
  set_property(GLOBAL PROPERTY reach_of_shmup_${name} ${reach})
  list(JOIN reach " " reach)
  set_property(GLOBAL APPEND_STRING PROPERTY shmup_layers "${reach}\n")
endfunction()
