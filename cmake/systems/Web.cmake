# The browser build, with Emscripten. tools/web.sh puts what it makes into a site.
set(SHMUP_SYSTEM_FOLDERS posix web)
set(web_platform "${PROJECT_SOURCE_DIR}/common/platform/web")

# Emscripten turns inlining off with -Os, which makes this code larger and slower to compile.
add_compile_options(-fwasm-exceptions -finline-functions)
# WebGL cannot offset a draw call's vertices, so a crowded scene needs wide indices.
add_compile_definitions(IMGUI_IMPL_OPENGL_ES3 ImDrawIdx=unsigned IMGUI_DISABLE_DEMO_WINDOWS
                        IMGUI_DISABLE_METRICS_WINDOW)
include(LibrariesFromSource)
# Every visitor downloads the program. The libraries above, and our HOT code, keep the faster -Os.
add_compile_options(-Oz $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)

# The page does these two libraries' work. GLFW's header only gives the keys their numbers.
shmup_find_source(glfw_dir glfw3)
add_library(glfw INTERFACE)
target_include_directories(glfw SYSTEM INTERFACE "${glfw_dir}/include")
add_library(glad INTERFACE)
target_include_directories(glad INTERFACE "${web_platform}")

# Emscripten has an OpenAL of its own, over Web Audio.
add_library(shmup_audio INTERFACE)
target_link_libraries(shmup_audio INTERFACE openal)

# shmup_shrink_font(<variable> <name>): points the variable at a copy of its font without the tables
# that the app never reads. The bold Japanese also keeps only the characters that the course has in bold,
# and the other bold only Europe's letters, and symbols.
find_program(SHMUP_HB_SUBSET hb-subset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
function(shmup_shrink_font variable name)
  set(output "${PROJECT_BINARY_DIR}/generated/${name}.font")
  set(characters --unicodes=20-DFFF,F900-FFFF) # all but the private use area
  set(texts "")
  set(gather "")
  if(name STREQUAL "sans_bold")
    set(characters --unicodes=20-17F,218-21B,370-4FF,2000-27FF)
  elseif(name STREQUAL "japanese_bold")
    file(GLOB texts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/ja/*.md"
         "${PROJECT_SOURCE_DIR}/chapters/*/*.ja.md"
         "${PROJECT_SOURCE_DIR}/assets/strings/ja/*.json"
         "${PROJECT_SOURCE_DIR}/chapters/*/strings/ja.json"
         "${PROJECT_SOURCE_DIR}/chapters/*/strings.json")
    # These hold only sentences, which are never bold.
    list(FILTER texts EXCLUDE REGEX "/(build_it|commands|compiler|constructs|language|lesson_faults)\\.json$")
    set(gather COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}.txt" -P
               "${PROJECT_SOURCE_DIR}/cmake/BoldText.cmake" ${texts})
    # So few glyphs share little, and gzip finds more of it than the font's subroutines do.
    set(characters "--text-file=${output}.txt" --desubroutinize)
  endif()
  add_custom_command(
    OUTPUT "${output}" ${gather}
    COMMAND "${SHMUP_HB_SUBSET}" "${${variable}}" ${characters} --no-hinting --layout-features=
            --drop-tables+=GSUB,GPOS,GDEF,VORG,vhea,vmtx --name-IDs=* "--output-file=${output}"
    DEPENDS "${${variable}}" ${texts}
    COMMENT "Shrinking the font ${name}"
    VERBATIM)
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

# web/main.cpp replaces the command line.
function(shmup_finish_web_program)
  set(replaced chapters/main.cpp common/app/cli/program.cpp common/app/cli/command_line.cpp
               common/app/cli/window_commands.cpp common/app/cli/share_command.cpp
               common/app/cli/lesson_command.cpp)
  list(TRANSFORM replaced PREPEND "${PROJECT_SOURCE_DIR}/")
  set_source_files_properties(${replaced} DIRECTORY common chapters PROPERTIES HEADER_FILE_ONLY ON)

  target_sources(shmuplab PRIVATE web/main.cpp web/page_view.cpp web/visit_note.cpp
                                  web/games/studio_address.cpp)
  set_target_properties(shmuplab PROPERTIES LINK_DEPENDS "${web_platform}/page.js")
  # The limits on nesting assume this stack; Emscripten's own has 64 KB since 3.1.27.
  target_link_options(shmuplab PRIVATE -sTOTAL_STACK=5242880)
  # Above -O1 the link runs all of Binaryen, for two minutes. These passes save most of that in ten
  # seconds.
  set(passes duplicate-function-elimination optimize-instructions remove-unused-brs vacuum
             coalesce-locals rse code-folding vacuum reorder-locals duplicate-function-elimination
             merge-similar-functions)
  list(JOIN passes "," passes)
  target_link_options(shmuplab PRIVATE "-sBINARYEN_EXTRA_PASSES=${passes}")
  target_link_options(
    shmuplab PRIVATE -O1 -Wl,--strip-debug,--compress-relocations -sWASM_BIGINT -sASSERTIONS=0 -fwasm-exceptions "SHELL:--js-library \"${web_platform}/page.js\""
    -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFORCE_FILESYSTEM --no-entry
    -sEXPORTED_FUNCTIONS=_malloc,_run_frame,_has_input,_save_now,_follow_address,_describe,_run_errand
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,GL,UTF8ToString)
endfunction()
cmake_language(DEFER CALL shmup_finish_web_program)
