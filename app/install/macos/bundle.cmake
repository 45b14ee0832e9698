# Installing puts Flipbook.app together, so the build folder has plain programs, as on the other systems.
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-macos-${processor})

if(NOT FLIPBOOK_EDITOR)
  install(TARGETS flipbook-cli)
  flipbook_install_licences(share/doc/flipbook)
  return()
endif()

set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(contents Flipbook.app/Contents)
set(oldest_macos ${CMAKE_OSX_DEPLOYMENT_TARGET})
if(NOT oldest_macos)
  set(oldest_macos 13.3)
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in ${PROJECT_BINARY_DIR}/Info.plist @ONLY)

install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(TARGETS flipbook flipbook-cli DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/flipbook.icns DESTINATION ${contents}/Resources)
install(DIRECTORY samples DESTINATION ${contents}/Resources)
flipbook_install_licences(${contents}/Resources)
flipbook_install_manual(${contents}/Resources)

# macOS calls a downloaded bundle damaged unless all of it is signed. This signature needs no certificate. It comes
# last, as it covers every file.
if(CMAKE_HOST_APPLE)
  install(CODE [[
    foreach(part Flipbook.app/Contents/MacOS/flipbook-cli Flipbook.app)
      execute_process(COMMAND codesign --force --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${part}"
                      COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
  ]])
endif()
