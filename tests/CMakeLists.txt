find_program(SHMUP_XVFB_RUN xvfb-run REQUIRED)
# Each gets its own range of display numbers: xvfb-run's search for a free one can race.
function(on_virtual_screen result first_display)
  set(${result} env -u WAYLAND_DISPLAY "${SHMUP_XVFB_RUN}" -n ${first_display} -a
      -s "-screen 0 1600x1000x24" PARENT_SCOPE)
endfunction()

file(GLOB course_tests CONFIGURE_DEPENDS course/*_test.cpp)
shmup_add_tests(whole_course SOURCES ${course_tests} USES shmup_app shmup_chapters)

on_virtual_screen(screens_wrapper 200)
shmup_add_tests(screens SOURCES screens_test.cpp USES shmup_app shmup_chapters
                WRAPPER ${screens_wrapper})
