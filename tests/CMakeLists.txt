find_program(SHMUP_XVFB_RUN xvfb-run REQUIRED)
# Without -noreset the server restarts between test cases, and refuses the next one meanwhile.
# Each gets its own range of display numbers: xvfb-run's search for a free one can race.
# GLFW 3.4 tries Wayland first, unless the session is said to be X11.
# OpenAL's null driver keeps the tests out of the loudspeakers.
function(on_virtual_screen result first_display)
  set(${result} env -u WAYLAND_DISPLAY XDG_SESSION_TYPE=x11 ALSOFT_DRIVERS=null
      "${SHMUP_XVFB_RUN}" -n ${first_display} -a -s "-screen 0 1600x1000x24 -noreset" PARENT_SCOPE)
endfunction()

file(GLOB course_tests CONFIGURE_DEPENDS course/*_test.cpp)
shmup_add_tests(whole_course SOURCES ${course_tests} USES shmup_app shmup_chapters)

file(GLOB language_tests CONFIGURE_DEPENDS language/*_test.cpp language/generator/*.cpp)
shmup_add_tests(language SOURCES ${language_tests} USES shmup_cpp shmup_platform)

on_virtual_screen(screens_wrapper 200)
shmup_add_tests(screens SOURCES screens_test.cpp every_step_test.cpp dialogs_test.cpp sound_test.cpp
                USES shmup_app shmup_chapters
                WRAPPER ${screens_wrapper})

on_virtual_screen(promises_wrapper 800)
add_test(NAME promises COMMAND ${promises_wrapper} $<TARGET_FILE:screens_test> [promises])

on_virtual_screen(window_wrapper 300)
file(GLOB window_tests CONFIGURE_DEPENDS window/*_test.cpp)
shmup_add_tests(window SOURCES ${window_tests} USES shmup_app shmup_chapters
                WRAPPER ${window_wrapper})
target_compile_definitions(window_test PRIVATE GLFW_INCLUDE_NONE)

on_virtual_screen(games_wrapper 900)
file(GLOB game_tests CONFIGURE_DEPENDS studio/*_test.cpp)
shmup_add_tests(games SOURCES ${game_tests} USES shmup_app shmup_chapters WRAPPER ${games_wrapper})

on_virtual_screen(workbook_wrapper 1000)
file(GLOB workbook_tests CONFIGURE_DEPENDS workbook/*_test.cpp)
shmup_add_tests(workbook SOURCES ${workbook_tests} USES shmup_app shmup_chapters
                WRAPPER ${workbook_wrapper})
on_virtual_screen(exercises_wrapper 600)
file(GLOB exercise_tests CONFIGURE_DEPENDS exercises/*_test.cpp)
shmup_add_tests(exercises SOURCES ${exercise_tests} USES shmup_app shmup_chapters
                WRAPPER ${exercises_wrapper})

# Its own content_files() takes the place of the library's.
on_virtual_screen(added_wrapper 700)
file(GLOB added CONFIGURE_DEPENDS added_chapter/*.cpp added_chapter/chapters/*/*.cpp)
shmup_add_tests(added_chapter SOURCES ${added} USES shmup_app shmup_chapters WRAPPER ${added_wrapper})
target_include_directories(added_chapter_test PRIVATE added_chapter)
shmup_find_content(content "${PROJECT_SOURCE_DIR}")
shmup_find_content(content "${CMAKE_CURRENT_SOURCE_DIR}/added_chapter")
shmup_embed(added_chapter_test content_files ${content})

target_link_libraries(sound_test PRIVATE PkgConfig::openal)
add_test(NAME no_audio_device COMMAND sound_test [no_device])
set_tests_properties(no_audio_device PROPERTIES FAIL_REGULAR_EXPRESSION "ALSA lib|AL lib|ALSOFT"
                     ENVIRONMENT "ALSOFT_DRIVERS=alsa;ALSA_CONFIG_PATH=/dev/null")

# Like glad 1, `true` does not list glad 2's options.
add_test(NAME wrong_glad COMMAND "${CMAKE_COMMAND}" -DSHMUP_GLAD=true -P
                                 "${PROJECT_SOURCE_DIR}/cmake/Glad.cmake")
set_tests_properties(wrong_glad PROPERTIES PASS_REGULAR_EXPRESSION "python3-glad")

get_property(layers GLOBAL PROPERTY shmup_layers)
file(CONFIGURE OUTPUT layers.txt CONTENT "${layers}")
add_test(NAME layout COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/layout.sh"
                             "${CMAKE_CURRENT_BINARY_DIR}/layers.txt")

add_executable(shmuplab_baseline bench/baseline.cpp)
target_link_libraries(shmuplab_baseline PRIVATE shmup_options glad glfw imgui::imgui)
add_library(shmuplab_probe MODULE bench/probe.cpp)
target_link_libraries(shmuplab_probe PRIVATE shmup_options ${CMAKE_DL_LIBS})
add_executable(shmuplab_bench bench/main.cpp bench/processes.cpp bench/in_process.cpp
                              bench/pairs.cpp bench/exercises.cpp bench/machine.cpp bench/edits.cpp
                              bench/studio.cpp)
find_package(box2d REQUIRED)
target_link_libraries(shmuplab_bench PRIVATE shmup_app shmup_chapters box2d::box2d)
target_compile_definitions(
  shmuplab_bench PRIVATE SHMUP_APP="$<TARGET_FILE:shmuplab>" SHMUP_PROBE="$<TARGET_FILE:shmuplab_probe>"
                         SHMUP_BASELINE="$<TARGET_FILE:shmuplab_baseline>"
                         SHMUP_WORKLOADS="${CMAKE_CURRENT_SOURCE_DIR}/bench/workloads")
shmup_optimise(shmuplab_bench HOT) # Box2D's queries are templates
add_dependencies(shmuplab_bench shmuplab shmuplab_baseline shmuplab_probe)

add_executable(shmuplab_fit_clues "${PROJECT_SOURCE_DIR}/tools/fit_clues.cpp")
target_link_libraries(shmuplab_fit_clues PRIVATE shmup_sprites)

# The tests do not run these, so only the strict builds keep them compiling.
if(NOT SHMUP_STRICT)
  set_target_properties(shmuplab_bench shmuplab_baseline shmuplab_probe shmuplab_fit_clues
                        PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

file(GLOB docs_tool CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/docs/*.cpp")
add_executable(shmuplab_docs ${docs_tool})
target_link_libraries(shmuplab_docs PRIVATE shmup_app shmup_chapters)
shmup_optimise(shmuplab_docs COLD)
add_test(NAME docs COMMAND shmuplab_docs --check "${PROJECT_SOURCE_DIR}")

# The longest start first, so that the rest run beside them.
set_tests_properties(window promises PROPERTIES COST 1000 TIMEOUT 600)

# Mesa leaks a few blocks each time it is unloaded. The other tests keep the leak check.
set_tests_properties(screens promises window games workbook exercises added_chapter
                     PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
