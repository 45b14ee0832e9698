# Built only by scripts/fuzz. It is declared in every build with tests, so that it is linted.
add_executable(flipbook-fuzz EXCLUDE_FROM_ALL main.cpp own_formats.cpp imported_formats.cpp)
target_include_directories(flipbook-fuzz PRIVATE ..)
target_link_libraries(flipbook-fuzz PRIVATE flipbook_storage flipbook_bake flipbook_import)
target_link_options(flipbook-fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(flipbook-fuzz PRIVATE FLIPBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
flipbook_warnings(flipbook-fuzz)
