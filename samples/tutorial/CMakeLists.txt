cmake_minimum_required(VERSION 3.22)
project(tutorial CXX)

if(NOT TARGET flipbook::runtime)
  add_subdirectory(../.. flipbook) # Flipbook's own folder.
endif()
find_package(SDL2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_executable(tutorial main.cpp)
target_link_libraries(tutorial PRIVATE flipbook::runtime SDL2::SDL2 PkgConfig::stb)
