find_program(SHMUP_XVFB_RUN xvfb-run REQUIRED)
# Without -noreset the server restarts between test cases, and refuses the next one meanwhile.
# Each gets its own range of display numbers: xvfb-run's search for a free one can race.
# GLFW 3.4 tries Wayland first, unless the session is said to be X11.
function(on_virtual_screen result first_display)
  set(${result} env -u WAYLAND_DISPLAY XDG_SESSION_TYPE=x11 "${SHMUP_XVFB_RUN}" -n ${first_display}
      -a -s "-screen 0 1600x1000x24 -noreset" PARENT_SCOPE)
endfunction()

file(GLOB course_tests CONFIGURE_DEPENDS course/*_test.cpp)
shmup_add_tests(whole_course SOURCES ${course_tests} USES shmup_app shmup_chapters)
target_compile_definitions(whole_course_test PRIVATE SHMUP_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

on_virtual_screen(screens_wrapper 200)
shmup_add_tests(screens SOURCES screens_test.cpp USES shmup_app shmup_chapters
                WRAPPER ${screens_wrapper})

on_virtual_screen(window_wrapper 300)
file(GLOB window_tests CONFIGURE_DEPENDS window/*_test.cpp)
shmup_add_tests(window SOURCES ${window_tests} USES shmup_app shmup_chapters
                WRAPPER ${window_wrapper})
target_compile_definitions(window_test PRIVATE GLFW_INCLUDE_NONE)

on_virtual_screen(exercises_wrapper 600)
file(GLOB exercise_tests CONFIGURE_DEPENDS exercises/*_test.cpp)
shmup_add_tests(exercises SOURCES ${exercise_tests} USES shmup_app shmup_chapters
                WRAPPER ${exercises_wrapper})

add_executable(shmuplab_baseline bench/baseline.cpp)
target_link_libraries(shmuplab_baseline PRIVATE shmup_options glad glfw imgui::imgui)
add_library(shmuplab_probe MODULE bench/probe.cpp)
target_link_libraries(shmuplab_probe PRIVATE shmup_options ${CMAKE_DL_LIBS})
add_executable(shmuplab_bench bench/main.cpp bench/processes.cpp bench/in_process.cpp
                              bench/pairs.cpp bench/exercises.cpp)
find_package(box2d REQUIRED)
target_link_libraries(shmuplab_bench PRIVATE shmup_app shmup_chapters box2d::box2d)
target_compile_definitions(
  shmuplab_bench PRIVATE SHMUP_APP="$<TARGET_FILE:shmuplab>" SHMUP_PROBE="$<TARGET_FILE:shmuplab_probe>"
                         SHMUP_BASELINE="$<TARGET_FILE:shmuplab_baseline>")
add_dependencies(shmuplab_bench shmuplab shmuplab_baseline shmuplab_probe)

file(GLOB docs_tool CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/docs/*.cpp")
add_executable(shmuplab_docs ${docs_tool})
target_link_libraries(shmuplab_docs PRIVATE shmup_app shmup_chapters)
add_test(NAME docs COMMAND shmuplab_docs --check "${PROJECT_SOURCE_DIR}")

# The longest starts first, so that the rest run beside it.
set_tests_properties(screens PROPERTIES COST 1000)

# Mesa leaks a few blocks each time it is unloaded. The other tests keep the leak check.
set_tests_properties(screens window exercises PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
