file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(flipbook_runtime STATIC ${sources})
add_library(flipbook::runtime ALIAS flipbook_runtime)
target_compile_features(flipbook_runtime PUBLIC cxx_std_17)
set_target_properties(flipbook_runtime PROPERTIES
  CXX_STANDARD 17 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON EXPORT_NAME runtime)
target_include_directories(flipbook_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(flipbook_runtime PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
flipbook_warnings(flipbook_runtime)
# In position-independent code, g++ would otherwise inline none of the runtime's functions into each other.
target_compile_options(flipbook_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(NOT FLIPBOOK_INSTALL)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/flipbook)
install(TARGETS flipbook_runtime EXPORT flipbook ARCHIVE COMPONENT runtime INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/flipbook TYPE INCLUDE COMPONENT runtime)
install(EXPORT flipbook NAMESPACE flipbook:: FILE flipbookConfig.cmake DESTINATION ${package_folder} COMPONENT runtime)
write_basic_package_version_file(flipbookConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flipbookConfigVersion.cmake DESTINATION ${package_folder} COMPONENT runtime)

# Its paths start from the file itself, so the installed tree can be moved.
file(RELATIVE_PATH headers_from_pc_file ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(flipbook.pc.in flipbook.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flipbook.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT runtime)
