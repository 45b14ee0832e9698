find_package(SDL2 QUIET)
if(NOT SDL2_FOUND)
  message(STATUS "SDL2 was not found, so the sample game is left out")
  return()
endif()

# The art is exported as part of the build, as a real game's would be.
set(project ${PROJECT_SOURCE_DIR}/samples/platformer/hero.flipbook)
set(exported ${PROJECT_BINARY_DIR}/share/flipbook/game/hero.json)
file(GLOB sheets ${PROJECT_SOURCE_DIR}/samples/platformer/*.png)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/flipbook/game)
add_custom_command(OUTPUT ${exported} COMMAND flipbook-cli export ${project} -o ${exported}
                   DEPENDS flipbook-cli ${project} ${sheets})

add_library(sample_game STATIC game.cpp ${exported})
target_include_directories(sample_game PUBLIC .)
target_link_libraries(sample_game PUBLIC flipbook::runtime SDL2::SDL2 PRIVATE PkgConfig::stb)

add_executable(flipbook-game main.cpp)
target_link_libraries(flipbook-game PRIVATE sample_game)

set_target_properties(sample_game flipbook-game PROPERTIES CXX_STANDARD 17)
flipbook_warnings(sample_game)
flipbook_warnings(flipbook-game)
