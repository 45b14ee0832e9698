# The headers in this folder are the same on every system. Behind them, each system has a subfolder with a system.cpp
# and an installed_fonts.cpp, and only one subfolder is compiled.
if(UNIX)
  set(system_folder ${CMAKE_CURRENT_LIST_DIR}/posix)
else()
  message(FATAL_ERROR "core/platform has no folder for this system. With -DFLIPBOOK_TOOLS=OFF, the runtime builds alone.")
endif()

get_target_property(platform_sources flipbook_platform SOURCES)
list(FILTER platform_sources EXCLUDE REGEX "/core/platform/[^/]+/[^/]+$")
set_property(TARGET flipbook_platform PROPERTY SOURCES ${platform_sources} ${system_folder}/system.cpp)

if(FLIPBOOK_EDITOR)
  add_library(flipbook_installed_fonts STATIC ${system_folder}/installed_fonts.cpp)
  target_link_libraries(flipbook_installed_fonts PUBLIC flipbook_base PRIVATE PkgConfig::fontconfig)
  flipbook_warnings(flipbook_installed_fonts)
endif()
