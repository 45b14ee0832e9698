# The headers in system/ are the same everywhere. One of posix/ and windows/ implements them, as a library of its own,
# which keeps the macros of windows.h away from the rest. macos/ adds to posix/.
if(WIN32)
  set(desktop_system windows)
else()
  set(desktop_system posix)
endif()

get_target_property(desktop_sources flipbook_desktop SOURCES)
list(FILTER desktop_sources EXCLUDE REGEX "/desktop/(macos|posix|windows)/[^/]+$")
set_property(TARGET flipbook_desktop PROPERTY SOURCES ${desktop_sources})

file(GLOB desktop_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${desktop_system}/*.cpp)
add_library(flipbook_desktop_system STATIC ${desktop_sources})
target_include_directories(flipbook_desktop_system PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(flipbook_desktop_system PRIVATE flipbook_platform glfw)
flipbook_warnings(flipbook_desktop_system)
target_link_libraries(flipbook_desktop PUBLIC flipbook_desktop_system)

if(APPLE)
  target_sources(flipbook_desktop_system PRIVATE ${CMAKE_CURRENT_LIST_DIR}/macos/opened_files.cpp)
  target_link_libraries(flipbook_desktop_system PRIVATE objc)
elseif(WIN32)
  target_link_libraries(flipbook_desktop_system PRIVATE comctl32 dwmapi imm32 ole32 shell32 uuid)
  # No console opens behind the editor. It still starts at `main`.
  set_property(TARGET flipbook PROPERTY WIN32_EXECUTABLE ON)
  if(MSVC)
    target_link_options(flipbook PRIVATE /ENTRY:mainCRTStartup)
  endif()
endif()
