# In the libstdc++ of Debian 12's MinGW, a std::filesystem::path reads a std::string as Latin-1 but
# writes one as UTF-8, which spoils every Japanese path. Where the header has that fault, the build
# uses a mended copy. tests/package/windows_platform.cpp checks the outcome.
find_file(SHMUP_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(SHMUP_PATH_HEADER)
  file(READ "${SHMUP_PATH_HEADER}" header)
  string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
                 "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" mended "${header}")
  if(NOT mended STREQUAL header)
    file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/mended/bits/fs_path.h" CONTENT "${mended}")
    target_include_directories(shmup_options SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/mended")
  endif()
endif()
