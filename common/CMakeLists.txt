# One target per layer. A layer links only to those listed above it.
shmup_add_layer(math fmt::fmt)
shmup_add_layer(embedded)
shmup_add_layer(formula shmup_math)
shmup_add_layer(platform shmup_math glad glfw imgui::imgui PkgConfig::stb)
target_compile_definitions(shmup_platform PRIVATE GLFW_INCLUDE_NONE) # glad declares OpenGL
shmup_add_layer(progress shmup_platform nlohmann_json::nlohmann_json)
shmup_add_layer(sheet shmup_platform nlohmann_json::nlohmann_json)
shmup_add_layer(sim shmup_math)
shmup_add_layer(lesson shmup_math shmup_embedded PkgConfig::md4c nlohmann_json::nlohmann_json)
shmup_add_layer(course shmup_formula shmup_lesson shmup_sim)
shmup_add_layer(exercise shmup_course shmup_platform)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(shmup_exercise PUBLIC Threads::Threads)
endif()
shmup_add_layer(project shmup_course shmup_progress shmup_sheet)
shmup_add_layer(ui shmup_course shmup_platform shmup_sheet)
shmup_add_layer(app shmup_ui shmup_exercise shmup_project shmup_progress CLI11::CLI11)
target_compile_definitions(shmup_app PRIVATE SHMUP_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE content RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/assets/*.png" "${PROJECT_SOURCE_DIR}/assets/*.json"
     "${PROJECT_SOURCE_DIR}/templates/*"
     "${PROJECT_SOURCE_DIR}/common/math/random.h" "${PROJECT_SOURCE_DIR}/common/math/shapes.h"
     "${PROJECT_SOURCE_DIR}/common/math/world.h" "${PROJECT_SOURCE_DIR}/common/sim/input.h"
     "${PROJECT_SOURCE_DIR}/docs/en/*.md" "${PROJECT_SOURCE_DIR}/docs/ja/*.md"
     "${PROJECT_SOURCE_DIR}/chapters/logic*" "${PROJECT_SOURCE_DIR}/chapters/bugs.cpp"
     "${PROJECT_SOURCE_DIR}/chapters/strings.json" "${PROJECT_SOURCE_DIR}/LICENSE")
list(FILTER content EXCLUDE REGEX "_test\\.cpp$")
list(TRANSFORM content REPLACE "^(.+)$" "\\1=${PROJECT_SOURCE_DIR}/\\1")
shmup_embed(shmup_embedded content_files ${content})

shmup_find_font(fonts sans Inter-Regular.otf)
shmup_find_font(fonts sans_bold Inter-SemiBold.otf)
shmup_find_font(fonts mono JetBrainsMono-Regular.ttf)
shmup_find_font(fonts japanese Mplus1-Regular.otf)
shmup_find_font(fonts japanese_bold Mplus1-Bold.otf)
shmup_embed(shmup_embedded font_files ${fonts})
