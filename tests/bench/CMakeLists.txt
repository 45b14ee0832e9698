find_package(benchmark REQUIRED)

# Any file here adds its rows to the one program. With the tests it is only compiled, so it is left unoptimised.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipbook-bench ${sources})
target_link_libraries(flipbook-bench PRIVATE benchmark::benchmark test_support flipbook_ui flipbook_cli stb)
target_compile_options(flipbook-bench PRIVATE $<$<BOOL:${FLIPBOOK_BENCH}>:-O3>)
set_target_properties(flipbook-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
flipbook_warnings(flipbook-bench)
