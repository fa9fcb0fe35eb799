# shmup_embed(<target> <function> <name>=<path>...): compiles the files into the target, as
# `std::span<const File> shmup::embedded::<function>()`.
function(shmup_embed target function)
  set(output "${PROJECT_BINARY_DIR}/generated/${target}_${function}.cpp")
  set(list_file "${PROJECT_BINARY_DIR}/generated/${target}_${function}.txt")
  set(paths ${ARGN})
  list(TRANSFORM paths REPLACE "^[^=]*=(.*)$" "\\1")
  list(JOIN ARGN "\n" lines)
  file(CONFIGURE OUTPUT "${list_file}" CONTENT "${lines}\n" @ONLY)
  set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DLIST=${list_file}" "-DOUTPUT=${output}"
            -P "${script}"
    DEPENDS ${paths} "${list_file}" "${script}"
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# shmup_find_content(<list> <root>): appends <name>=<path> for each file that the app carries.
function(shmup_find_content list root)
  set(patterns assets/*.png assets/*.json templates/* docs/??/*.md chapters/logic* chapters/bugs.cpp
               chapters/*.json chapters/*/export/* chapters/*/exercises/* common/math/*.h
               common/sim/input.h common/cpp/library/std/*
               common/sound/cue.h common/sound/synth.* common/sound/speaker.*)
  list(TRANSFORM patterns PREPEND "${root}/")
  file(GLOB_RECURSE found RELATIVE "${root}" CONFIGURE_DEPENDS ${patterns})
  # A recursive search would also find the licences in node_modules and build-sources.
  file(GLOB licence RELATIVE "${root}" "${root}/LICENSE")
  list(APPEND found ${licence})
  # A chapter from files is carried whole.
  file(GLOB lessons RELATIVE "${root}" CONFIGURE_DEPENDS "${root}/chapters/*/*.md")
  foreach(lesson IN LISTS lessons)
    cmake_path(GET lesson PARENT_PATH folder)
    file(GLOB programs RELATIVE "${root}" CONFIGURE_DEPENDS "${root}/${folder}/*.cpp")
    list(APPEND found ${lesson} ${programs})
  endforeach()
  list(REMOVE_DUPLICATES found)
  list(FILTER found EXCLUDE REGEX "_test\\.cpp$|/probe\\.json$")
  list(TRANSFORM found REPLACE "^(.+)$" "\\1=${root}/\\1")
  set(${list} ${${list}} ${found} PARENT_SCOPE)
endfunction()

# shmup_find_font(<list> <name> <file>): appends fonts/<name>=<path of the installed file>.
function(shmup_find_font list name file)
  find_file(SHMUP_FONT_${name} "${file}" REQUIRED
            PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
                  "$ENV{HOME}/Library/Fonts"
            PATH_SUFFIXES opentype/inter opentype/mplus truetype/jetbrains-mono OTF TTF
            NO_CMAKE_FIND_ROOT_PATH)
  set(path "${SHMUP_FONT_${name}}")
  if(COMMAND shmup_shrink_font)
    shmup_shrink_font(path ${name})
  endif()
  set(${list} ${${list}} "fonts/${name}=${path}" PARENT_SCOPE)
endfunction()
