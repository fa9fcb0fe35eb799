# shmup_add_tests(<name> SOURCES <file>... USES <target>...): one Catch2 program, run by CTest.
function(shmup_add_tests name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;WRAPPER" ${ARGN})
  if(NOT SHMUP_TESTS OR NOT arg_SOURCES)
    return()
  endif()
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE shmup_options shmup_catch ${arg_USES})
  # Optimising Catch2's macros costs more time than it saves.
  target_compile_options(${name}_test PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${arg_WRAPPER} $<TARGET_FILE:${name}_test>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# shmup_add_layer(<folder> <target>...): the folder's sources as the library shmup_<folder>,
# and its *_test.cpp files as <folder>_test.
function(shmup_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${name}/*.cpp")
  set(tests ${sources})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  add_library(shmup_${name} STATIC ${sources})
  target_link_libraries(shmup_${name} PUBLIC shmup_options ${ARGN})
  shmup_add_tests(${name} SOURCES ${tests} USES shmup_${name})
endfunction()
