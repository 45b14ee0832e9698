find_package(nlohmann_json 3.9 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(flipbook_runtime STATIC ${sources})
add_library(flipbook::runtime ALIAS flipbook_runtime)
target_compile_features(flipbook_runtime PUBLIC cxx_std_17)
set_target_properties(flipbook_runtime PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(flipbook_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(flipbook_runtime PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
flipbook_warnings(flipbook_runtime)

if(FLIPBOOK_TESTS AND NOT MSVC)
  # Many games turn exceptions and RTTI off.
  enable_testing()
  add_test(NAME runtime.CompilesWithoutExceptions
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++17 -fno-exceptions -fno-rtti -fsyntax-only ${sources}
                   "-I$<JOIN:$<TARGET_PROPERTY:flipbook_runtime,INCLUDE_DIRECTORIES>,;-I>"
           COMMAND_EXPAND_LISTS)
  set_tests_properties(runtime.CompilesWithoutExceptions PROPERTIES LABELS runtime)
endif()
