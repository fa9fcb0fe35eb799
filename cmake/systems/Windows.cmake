# Windows, with MinGW-w64: one program that needs no library but the system's.
set(SHMUP_SYSTEM_FOLDERS windows)
enable_language(RC)
include(LibrariesFromSource)
include(systems/Utf8Paths)

target_compile_definitions(shmup_options INTERFACE _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI)
# A unity file has more sections than an ordinary object file can count.
target_compile_options(shmup_options INTERFACE -Wa,-mbig-obj)
# The stack is as deep as on Linux, which the limits on nesting assume.
target_link_options(shmup_options INTERFACE -static LINKER:--stack,8388608)

# common/sound/windows plays through XAudio2.
add_library(shmup_audio INTERFACE)
target_compile_definitions(shmup_audio INTERFACE SHMUP_WITHOUT_OPENAL)
target_link_libraries(shmup_audio INTERFACE ole32)

set(windows_files "${PROJECT_SOURCE_DIR}/packaging/windows")
configure_file("${windows_files}/shmuplab.rc.in" shmuplab.rc @ONLY)
set_source_files_properties(
  "${PROJECT_BINARY_DIR}/shmuplab.rc" PROPERTIES
  OBJECT_DEPENDS "${windows_files}/shmuplab.ico;${windows_files}/shmuplab.manifest")
add_library(shmup_resources OBJECT "${PROJECT_BINARY_DIR}/shmuplab.rc")
target_include_directories(shmup_resources PRIVATE "${windows_files}")
cmake_language(DEFER CALL target_link_libraries shmuplab PRIVATE shmup_resources)

add_executable(windows_platform_test EXCLUDE_FROM_ALL tests/package/windows_platform.cpp)
target_link_libraries(windows_platform_test PRIVATE shmup_platform)
