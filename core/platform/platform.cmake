# The headers in this folder are the same on every system. Behind them, each system has a subfolder, and only one
# subfolder is compiled.
if(WIN32)
  set(system_folder ${CMAKE_CURRENT_LIST_DIR}/windows)
  target_link_libraries(flipbook_platform PRIVATE advapi32 ole32 shell32 uuid)
elseif(UNIX)
  set(system_folder ${CMAKE_CURRENT_LIST_DIR}/posix)
else()
  message(FATAL_ERROR "core/platform has no folder for this system. With -DFLIPBOOK_TOOLS=OFF, the runtime builds alone.")
endif()

get_target_property(platform_sources flipbook_platform SOURCES)
list(FILTER platform_sources EXCLUDE REGEX "/core/platform/[^/]+/[^/]+$")
file(GLOB system_sources CONFIGURE_DEPENDS ${system_folder}/*.cpp)
list(FILTER system_sources EXCLUDE REGEX "fonts[^/]*$")
set_property(TARGET flipbook_platform PROPERTY SOURCES ${platform_sources} ${system_sources})
# The macros of windows.h must not reach the shared files.
set_source_files_properties(${system_sources} PROPERTIES UNITY_GROUP system)
set_source_files_properties(${platform_sources} PROPERTIES UNITY_GROUP shared)
set_property(TARGET flipbook_platform PROPERTY UNITY_BUILD_MODE GROUP)

if(FLIPBOOK_EDITOR)
  add_library(flipbook_installed_fonts STATIC ${system_folder}/installed_fonts.cpp)
  target_link_libraries(flipbook_installed_fonts PUBLIC flipbook_base PRIVATE ${CMAKE_DL_LIBS})
  flipbook_warnings(flipbook_installed_fonts)
endif()
