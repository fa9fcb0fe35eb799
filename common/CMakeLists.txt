# One target per layer. A layer links only to those listed above it.
shmup_add_layer(math)
shmup_add_layer(text HOT USES fmt::fmt)
shmup_add_layer(embedded)
shmup_add_layer(cpp HOT USES shmup_text)
shmup_add_layer(formula USES shmup_cpp shmup_math)
shmup_add_layer(platform HOT USES shmup_math shmup_text glad glfw imgui::imgui PkgConfig::stb)
target_compile_definitions(shmup_platform PRIVATE GLFW_INCLUDE_NONE) # glad declares OpenGL
shmup_add_layer(progress COLD USES shmup_platform nlohmann_json::nlohmann_json)
shmup_add_layer(sprites USES shmup_platform nlohmann_json::nlohmann_json)
shmup_add_layer(sim HOT USES shmup_math shmup_text)
shmup_add_layer(lesson USES shmup_text shmup_embedded PkgConfig::md4c nlohmann_json::nlohmann_json)
shmup_add_layer(course USES shmup_formula shmup_lesson shmup_sim shmup_progress)
shmup_add_layer(exercise COLD USES shmup_course shmup_platform shmup_progress)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(shmup_exercise PUBLIC Threads::Threads)
endif()
shmup_add_layer(export COLD USES shmup_course shmup_progress shmup_sprites)
shmup_add_layer(ui HOT USES shmup_course shmup_platform shmup_sprites)
shmup_add_layer(app COLD USES shmup_ui shmup_exercise shmup_export shmup_progress CLI11::CLI11)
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
