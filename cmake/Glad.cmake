# The OpenGL loader, generated at build time as the target glad.
find_program(SHMUP_GLAD glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
  COMMAND "${SHMUP_GLAD}" --quiet --api gl:core=3.3 --extensions= --reproducible
          --out-path "${glad_dir}" c
  COMMENT "Generating the OpenGL 3.3 loader"
  VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
