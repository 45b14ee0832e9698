# What the files of third_party/ share. Each takes an installed library if there is one, and else builds a pinned release.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW) # Unpacked files get the present time, so a new pin rebuilds.
endif()

# flipbook_find_package(PACKAGE ...): as find_package, but a standalone build finds nothing.
macro(flipbook_find_package)
  if(NOT FLIPBOOK_STANDALONE)
    find_package(${ARGV} QUIET)
  endif()
endmacro()

# flipbook_find_library(TARGET HEADERS HEADER... [FOLDER NAME] [LIBRARIES NAME...])
# For a library that has no CMake package on some systems. It makes TARGET only if all the parts are installed.
function(flipbook_find_library target)
  cmake_parse_arguments(PARSE_ARGV 1 wanted "" "FOLDER" "HEADERS;LIBRARIES")
  if(FLIPBOOK_STANDALONE)
    return()
  endif()
  set(folders "")
  set(libraries "")
  foreach(header ${wanted_HEADERS})
    string(MAKE_C_IDENTIFIER "FOLDER_OF_${header}" folder)
    find_path(${folder} ${header} PATH_SUFFIXES ${wanted_FOLDER})
    list(APPEND folders ${${folder}})
  endforeach()
  foreach(library ${wanted_LIBRARIES})
    find_library(LIBRARY_${library} ${library})
    list(APPEND libraries ${LIBRARY_${library}})
  endforeach()
  if(NOT "${folders};${libraries}" MATCHES "-NOTFOUND")
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${folders})
    target_link_libraries(${target} INTERFACE ${libraries})
  endif()
endfunction()

# flipbook_find_data(VARIABLE FILE FOLDER...): finds a file in one of those folders of any prefix's `share`.
function(flipbook_find_data variable file)
  list(TRANSFORM ARGN PREPEND share/)
  find_file(${variable} ${file} PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES ${ARGN} NO_DEFAULT_PATH)
endfunction()

# flipbook_fetch(NAME URL SHA256): downloads and unpacks a release, unless FLIPBOOK_SOURCES has a folder NAME.
# The variable `source` is set to its folder.
function(flipbook_fetch name url sha256)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_FLIPBOOK_${name} override)
  if(FLIPBOOK_SOURCES AND IS_DIRECTORY ${FLIPBOOK_SOURCES}/${name})
    set(${override} ${FLIPBOOK_SOURCES}/${name})
  elseif(NOT ${override})
    message(STATUS "Taking ${name} from ${url}")
  endif()
  # The subfolder does not exist, which keeps FetchContent from running the release's own build.
  FetchContent_Declare(flipbook_${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR not-built)
  FetchContent_MakeAvailable(flipbook_${name})
  set(source ${flipbook_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# flipbook_compile(TARGET SOURCES PATTERN... HEADERS FOLDER...)
# A static library of someone else's files. Most are a plain list, and their own builds would bring install rules,
# programs and demands on CMake's version.
function(flipbook_compile target)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;HEADERS")
  file(GLOB sources ${library_SOURCES})
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} SYSTEM PUBLIC ${library_HEADERS})
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

# flipbook_add_project(FOLDER TARGET): builds TARGET by a release's own CMake files, and installs nothing of it.
function(flipbook_add_project folder target)
  set(CMAKE_UNITY_BUILD OFF)
  set(BUILD_SHARED_LIBS OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # Its options obey our variables.
  set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
  add_subdirectory(${folder} ${PROJECT_BINARY_DIR}/third_party/${target} EXCLUDE_FROM_ALL)
  get_target_property(headers ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${headers}")
endfunction()

# flipbook_licence(NAME FILE...): those of the files that exist are installed in licences/NAME.
function(flipbook_licence name)
  file(GLOB files ${ARGN})
  if(NOT files)
    message(FATAL_ERROR "The licence of ${name} is in none of these files: ${ARGN}")
  endif()
  set_property(GLOBAL APPEND PROPERTY licensed_parts ${name})
  set_property(GLOBAL PROPERTY licence_of_${name} ${files})
endfunction()

# flipbook_packaged_licence(NAME DEBIAN_PACKAGE): for an installed library that is compiled into the programs.
function(flipbook_packaged_licence name package)
  flipbook_find_data(LICENCE_OF_${name} copyright doc/${package})
  if(LICENCE_OF_${name})
    flipbook_licence(${name} ${LICENCE_OF_${name}})
  endif()
endfunction()
