cmake_minimum_required(VERSION 3.22)
project(tutorial CXX)

if(NOT TARGET flipbook::runtime)
  add_subdirectory(../.. flipbook) # Flipbook's own folder.
endif()
find_package(SDL2 REQUIRED)
find_path(STB_FOLDER stb_image.h HINTS ${stb_folders} PATH_SUFFIXES stb REQUIRED)

add_executable(tutorial main.cpp)
target_link_libraries(tutorial PRIVATE flipbook::runtime SDL2::SDL2)
target_include_directories(tutorial SYSTEM PRIVATE ${STB_FOLDER})
