# shellcheck shell=bash
# Part of ./run: a display for the jobs that need one.

# on_virtual_screen WxH COMMAND...
on_virtual_screen() {
  command -v xvfb-run >/dev/null || fail 3 "This needs xvfb-run (Debian: xvfb and xauth)."
  env -u WAYLAND_DISPLAY XDG_SESSION_TYPE=x11 ALSOFT_DRIVERS=null \
    xvfb-run -a -s "-screen 0 ${1}x24 -noreset" "${@:2}"
}
