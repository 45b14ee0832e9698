# Builds the first C++ example of the README as a game would, so that readme_test.cpp runs the very text.
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} readme_text)
if(NOT readme_text MATCHES "```cpp\n([^`]+)```")
  message(FATAL_ERROR "README.md has no C++ example")
endif()
file(CONFIGURE OUTPUT readme_example.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)

add_executable(readme_example ${CMAKE_CURRENT_BINARY_DIR}/readme_example.cpp)
target_link_libraries(readme_example PRIVATE flipbook::runtime)
set_target_properties(readme_example PROPERTIES
  CXX_STANDARD 17 UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
flipbook_warnings(readme_example)

add_dependencies(cli_tests readme_example)
target_compile_definitions(cli_tests PRIVATE FLIPBOOK_README_EXAMPLE="$<TARGET_FILE:readme_example>")
