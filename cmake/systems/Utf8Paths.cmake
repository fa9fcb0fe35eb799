# In the libstdc++ of Debian 12's MinGW, a std::filesystem::path reads a std::string as Latin-1 but
# writes one as UTF-8, which spoils every Japanese path. Where the header has that fault, the build
# uses a mended copy. tests/package/windows_platform.cpp checks the outcome.
find_file(SHMUP_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(SHMUP_PATH_HEADER)
  file(READ "${SHMUP_PATH_HEADER}" header)
  set(as_latin1 "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>")
  # Bytes that are not UTF-8 go on to the old code, so that they name no file and throw nothing.
  set(as_utf8 [[
    std::codecvt_utf8_utf16<wchar_t> __utf8;
    if (__str_codecvt_in_all(__f, __l, __wstr, __utf8)) return __wstr;
    __wstr.clear();
  ]])
  string(REPLACE "${as_latin1}" "${as_utf8}${as_latin1}" mended "${header}")
  if(NOT mended STREQUAL header)
    file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/mended/bits/fs_path.h" CONTENT "${mended}")
    target_include_directories(shmup_options SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/mended")
  endif()
endif()
