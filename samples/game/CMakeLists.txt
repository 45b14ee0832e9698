flipbook_find_package(SDL2)
if(NOT SDL2_FOUND)
  message(STATUS "SDL2 was not found, so the sample game is left out")
  return()
endif()

# The art is exported as part of the build, as a real game's would be.
set(folder ${PROJECT_BINARY_DIR}/share/flipbook/game)
file(MAKE_DIRECTORY ${folder})
function(export_sample sample name)
  file(GLOB sources ${PROJECT_SOURCE_DIR}/samples/${sample}/*)
  add_custom_command(OUTPUT ${folder}/${name}.json DEPENDS flipbook-cli ${sources}
                     COMMAND flipbook-cli export ${PROJECT_SOURCE_DIR}/samples/${sample}/${name}.flipbook
                             -o ${folder}/${name}.json --force ${ARGN})
endfunction()
export_sample(platformer hero)
export_sample(knight knight --pack)

add_library(sample_game STATIC drawing.cpp game.cpp knight.cpp ${folder}/hero.json ${folder}/knight.json)
target_include_directories(sample_game PUBLIC .)
target_link_libraries(sample_game PUBLIC flipbook::runtime SDL2::SDL2 PRIVATE stb)

add_executable(flipbook-game main.cpp)
target_link_libraries(flipbook-game PRIVATE sample_game)

set_target_properties(sample_game flipbook-game PROPERTIES CXX_STANDARD 17)
flipbook_warnings(sample_game)
flipbook_warnings(flipbook-game)
