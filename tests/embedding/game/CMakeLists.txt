# A game's own project, which takes the runtime from a folder, from a git URL, or installed.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

if(RUNTIME_FOLDER)
  add_subdirectory(${RUNTIME_FOLDER} flipbook)
elseif(RUNTIME_URL)
  include(FetchContent)
  FetchContent_Declare(flipbook GIT_REPOSITORY ${RUNTIME_URL} GIT_TAG main)
  FetchContent_MakeAvailable(flipbook)
else()
  find_package(flipbook 1 REQUIRED)
endif()

add_executable(game scripted_run.cpp)
target_link_libraries(game PRIVATE flipbook::runtime)
