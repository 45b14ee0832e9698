# What `cmake --install` and CPack give besides the runtime, which has its own rules. Each system lays it out its own way.
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/manual.cmake)

if(FLIPBOOK_C)
  add_dependencies(flipbook-cli flipbook_c flipbook_c_static) # Building only the programs is enough to install.
endif()

set(CPACK_PACKAGE_VENDOR "The Flipbook authors")
set(CPACK_PACKAGE_DESCRIPTION "Finds the cells of a sheet, makes clips and states of them, and exports them for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
if(FLIPBOOK_EDITOR)
  set(CPACK_PACKAGE_NAME flipbook)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sprite-sheet animation editor")
else()
  set(CPACK_PACKAGE_NAME flipbook-cli)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sprite-sheet animation on the command line")
endif()
if(FLIPBOOK_STANDALONE)
  # These packages are for artists, so they leave out the runtime's headers and libraries.
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} flipbook Unspecified /)
endif()
string(REGEX REPLACE "^(x86_64|AMD64)$" x64 processor "${CMAKE_SYSTEM_PROCESSOR}")
string(TOLOWER "${processor}" processor)

if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/windows/install.cmake)
elseif(APPLE)
  include(${CMAKE_CURRENT_LIST_DIR}/macos/bundle.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/linux/install.cmake)
endif()
include(CPack)
