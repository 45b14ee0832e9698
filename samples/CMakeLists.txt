# The editor looks for its samples in ../share/flipbook/samples, built or installed.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.png */*.flipbook)
foreach(file ${files})
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/flipbook/samples/${file} COPYONLY)
endforeach()

add_subdirectory(game)
if(TARGET sample_game)
  add_subdirectory(tutorial)
  flipbook_warnings(tutorial)
endif()
