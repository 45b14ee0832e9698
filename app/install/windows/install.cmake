# One folder that runs wherever it is. The zip holds it, and the installer copies it.
install(TARGETS flipbook-cli DESTINATION .)
install(DIRECTORY samples DESTINATION .)
if(MINGW)
  # Its start-up code and threads are linked in. GCC's own libraries ask for no notice.
  find_program(compiler_path ${CMAKE_CXX_COMPILER} NO_CACHE)
  cmake_path(GET compiler_path PARENT_PATH compiler_folder)
  find_file(LICENCE_OF_mingw NAMES copyright COPYING.MinGW-w64-runtime.txt PATHS ${compiler_folder}/../share
            PATH_SUFFIXES doc/mingw-w64-common licenses/crt NO_DEFAULT_PATH)
  if(LICENCE_OF_mingw)
    flipbook_licence(mingw-w64 ${LICENCE_OF_mingw})
  endif()
endif()
flipbook_install_licences(.)
flipbook_install_manual(.)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-windows-${processor})
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF) # Windows makes a folder when it unpacks.

if(FLIPBOOK_EDITOR)
  install(TARGETS flipbook DESTINATION .)
  find_program(CPACK_MAKENSIS makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS")
  if(CPACK_MAKENSIS)
    set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake)
  else()
    message(STATUS "NSIS was not found, so CPack will make the zip and no installer")
  endif()
endif()
