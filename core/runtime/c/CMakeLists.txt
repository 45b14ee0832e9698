# flipbook.h, as a shared and a static library. Each has the C++ runtime inside it.
option(FLIPBOOK_C "Build and install the C libraries even if nothing links them" ${PROJECT_IS_TOP_LEVEL})
cmake_path(SET headers NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../include)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(flipbook_c_objects OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(flipbook_c_objects PRIVATE flipbook::runtime)
target_compile_definitions(flipbook_c_objects PRIVATE FLIPBOOK_C_VERSION="${PROJECT_VERSION}")
# It catches a failed allocation, also in a game that turns exceptions off.
target_compile_options(flipbook_c_objects PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
set_target_properties(flipbook_c_objects PROPERTIES
  CXX_STANDARD 17 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
# The standard headers cost more than these files, so they are compiled as one unless the build says otherwise.
if(NOT DEFINED CACHE{CMAKE_UNITY_BUILD})
  set_target_properties(flipbook_c_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
if(NOT WIN32 AND NOT APPLE)
  target_compile_options(flipbook_c_objects PRIVATE -fno-semantic-interposition)
endif()
flipbook_warnings(flipbook_c_objects)

function(flipbook_c_library name type)
  add_library(flipbook_${name} ${type} $<TARGET_OBJECTS:flipbook_c_objects> $<TARGET_OBJECTS:flipbook_runtime>)
  add_library(flipbook::${name} ALIAS flipbook_${name})
  add_dependencies(flipbook_${name} flipbook_runtime)
  target_include_directories(flipbook_${name} INTERFACE $<BUILD_INTERFACE:${headers}>)
  set_target_properties(flipbook_${name} PROPERTIES
    EXPORT_NAME ${name} LINKER_LANGUAGE CXX EXCLUDE_FROM_ALL $<NOT:$<BOOL:${FLIPBOOK_C}>>)
endfunction()
flipbook_c_library(c SHARED)
flipbook_c_library(c_static STATIC)
set_target_properties(flipbook_c PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# A C compiler does not link the C++ library by itself.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m|pthread)$")
list(REMOVE_DUPLICATES cxx_libraries)
foreach(library ${cxx_libraries})
  target_link_libraries(flipbook_c_static INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
endforeach()

# The linker is told what to export, so the header needs no macro and both libraries share their objects.
if(WIN32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers}/flipbook/flipbook.h)
  file(READ ${headers}/flipbook/flipbook.h declarations)
  string(REGEX REPLACE "//[^\n]*" "" declarations "${declarations}")
  string(REGEX MATCHALL "flipbook_[a-z_]+\\(" functions "${declarations}")
  string(REPLACE "(" "\n" functions ${functions})
  file(GENERATE OUTPUT exports.def CONTENT "EXPORTS\n${functions}")
  target_sources(flipbook_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
  set_target_properties(flipbook_c PROPERTIES PREFIX "")
  if(MINGW)
    target_link_options(flipbook_c PRIVATE -static) # Or a game would have to ship three of the compiler's DLLs.
  endif()
elseif(APPLE)
  target_link_options(flipbook_c PRIVATE "LINKER:-exported_symbol,_flipbook_*")
else()
  file(GENERATE OUTPUT exports.map CONTENT "{ global: flipbook_*; local: *; };\n")
  target_link_options(flipbook_c PRIVATE "LINKER:--version-script,${CMAKE_CURRENT_BINARY_DIR}/exports.map")
endif()

if(NOT FLIPBOOK_C OR NOT FLIPBOOK_INSTALL)
  return()
endif()

# It is a package of its own, so that it can be installed without the C++ one.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME c)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/flipbook-c)
install(TARGETS flipbook_c flipbook_c_static EXPORT flipbook-c INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${headers}/flipbook/flipbook.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/flipbook)
install(EXPORT flipbook-c NAMESPACE flipbook:: FILE flipbook-cConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(flipbook-cConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flipbook-cConfigVersion.cmake DESTINATION ${package_folder})

function(flipbook_c_pkg_config pc_name)
  list(JOIN ARGN " -l" pc_libraries)
  file(RELATIVE_PATH headers_from_pc_file ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(flipbook-c.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
flipbook_c_pkg_config(flipbook-c flipbook_c)
flipbook_c_pkg_config(flipbook-c-static flipbook_c_static ${cxx_libraries})
