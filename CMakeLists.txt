cmake_minimum_required(VERSION 3.22)
project(flipbook VERSION 1.0.0 LANGUAGES CXX)

option(FLIPBOOK_TOOLS "Build the editor and the command line, not only the runtime" ${PROJECT_IS_TOP_LEVEL})
option(FLIPBOOK_TESTS "Build the tests" OFF)
option(FLIPBOOK_BENCH "With the tests, optimise the benchmarks so that they can be run" OFF)
option(FLIPBOOK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(FLIPBOOK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(CCACHE ccache)
  if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  endif()
endif()

function(flipbook_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                             $<$<BOOL:${FLIPBOOK_WERROR}>:-Werror>)
  endif()
endfunction()

add_subdirectory(core/runtime)
if(NOT FLIPBOOK_TOOLS)
  return()
endif()

enable_language(C)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
# The standard headers cost more than most of our files, so a folder's files are compiled a dozen at a time.
# Not from the cache, which would reach the runtime too: a game links only those of its files that it uses.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Files to compile as one")
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
file(GLOB dependencies CONFIGURE_DEPENDS third_party/*.cmake)
foreach(dependency ${dependencies})
  include(${dependency})
endforeach()

include(cmake/layers.cmake)

flipbook_layer(core/base PUBLIC flipbook::runtime fmt::fmt PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json)
flipbook_layer(core/platform USES base)
flipbook_layer(core/image USES platform PRIVATE PkgConfig::stb PkgConfig::deflate PkgConfig::xxhash)
flipbook_layer(core/slicing USES image)
flipbook_layer(core/model USES slicing)
flipbook_layer(core/edits USES model)
flipbook_layer(core/storage USES edits PRIVATE nlohmann_json::nlohmann_json)
flipbook_layer(core/bake USES model)
flipbook_layer(core/import USES edits PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml GIF::GIF PkgConfig::deflate
                                              PkgConfig::xxhash)
flipbook_layer(core/revision USES import)
flipbook_layer(core/check USES bake import)
flipbook_layer(core/export USES storage bake revision PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb
                                                              PkgConfig::deflate PkgConfig::xxhash GIF::GIF pugixml::pugixml)
flipbook_layer(app/cli USES check export PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
flipbook_layer(app/editor USES check export PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)
flipbook_layer(app/ui USES editor PUBLIC imgui)
flipbook_layer(app/desktop USES ui PRIVATE CLI11::CLI11 glfw glad fonts PkgConfig::fontconfig)

# Loops over pixels are too slow to use unless optimised, in a debug build too.
foreach(layer image slicing import revision)
  target_compile_options(flipbook_${layer} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
endforeach()
target_compile_options(flipbook_image PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O3>) # For its vector loops.
target_compile_definitions(flipbook_base PUBLIC FLIPBOOK_VERSION="${PROJECT_VERSION}")

function(flipbook_program name layer)
  add_executable(${name} app/${layer}/main.cpp)
  target_link_libraries(${name} PRIVATE flipbook_${layer})
  flipbook_warnings(${name})
endfunction()

flipbook_program(flipbook-cli cli)
flipbook_program(flipbook desktop)

add_subdirectory(samples)

if(FLIPBOOK_INSTALL)
  include(app/install/install.cmake)
endif()

if(FLIPBOOK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
