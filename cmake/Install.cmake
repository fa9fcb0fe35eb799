# What `cmake --install` puts where. The program holds its own lessons, fonts and templates.
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
# `./run web --build-only` makes it. Without it, only sharing a game as a page is missing.
set(page_template "${PROJECT_SOURCE_DIR}/build/game_page.template")

if(WIN32)
  install(TARGETS shmuplab DESTINATION .)
  install(FILES "${page_template}" DESTINATION . OPTIONAL)
  install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
  install(FILES "${packaging}/THIRD-PARTY.txt" "${packaging}/windows/README.txt" DESTINATION .)
  # The compiler's runtime is linked in, so its notices go along.
  install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION . RENAME MINGW-W64.txt)
elseif(NOT EMSCRIPTEN)
  include(GNUInstallDirs)
  # The tarball keeps the libraries that a desktop may lack in lib/shmuplab.
  set_target_properties(shmuplab PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/shmuplab"
                        INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS shmuplab)
  install(FILES "${page_template}" DESTINATION share/shmuplab OPTIONAL)
  install(FILES LICENSE "${packaging}/THIRD-PARTY.txt" TYPE DOC)

  configure_file("${packaging}/linux/shmuplab.1.in" shmuplab.1 @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/shmuplab.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

  install(FILES "${packaging}/linux/shmuplab.desktop"
          DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
  install(FILES assets/sprites/icon.png DESTINATION "${icons}/32x32/apps" RENAME shmuplab.png)
  install(FILES "${packaging}/linux/icon-256.png" DESTINATION "${icons}/256x256/apps"
          RENAME shmuplab.png)
endif()
