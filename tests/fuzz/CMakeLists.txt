# Built only by scripts/fuzz. It is declared in every build with tests, so that it is linted.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipbook-fuzz EXCLUDE_FROM_ALL ${sources})
target_include_directories(flipbook-fuzz PRIVATE ..)
target_link_libraries(flipbook-fuzz PRIVATE flipbook_export flipbook_merge stb libwebp)
target_link_options(flipbook-fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(flipbook-fuzz PRIVATE FLIPBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
flipbook_warnings(flipbook-fuzz)
