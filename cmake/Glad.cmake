# The OpenGL loader, generated at build time as the target glad.
# The system's comes first: one from pip or conda may well be version 1.
find_program(SHMUP_GLAD glad HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND "${SHMUP_GLAD}" --help OUTPUT_VARIABLE glad_options ERROR_QUIET)
if(NOT glad_options MATCHES "--merge") # neither version has --version
  set(cause "There is none here")
  if(SHMUP_GLAD)
    set(cause "${SHMUP_GLAD} is another version")
  endif()
  unset(SHMUP_GLAD CACHE) # so that it is looked for again
  message(FATAL_ERROR "The build needs version 2 of glad, the OpenGL loader generator. ${cause}. "
                      "Install python3-glad on Debian 12 or later, or else run: pipx install glad2")
endif()
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
  COMMAND "${SHMUP_GLAD}" --quiet --api gl:core=3.3 --extensions= --reproducible
          --out-path "${glad_dir}" c
  COMMENT "Generating the OpenGL 3.3 loader"
  VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
