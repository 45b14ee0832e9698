find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(yaml-cpp REQUIRED)
include(GoogleTest)

# Optimising the tests would double their build time and gain nothing.
add_compile_options(-O0)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE support)
target_link_libraries(test_support INTERFACE GTest::gtest_main GTest::gmock rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(test_support INTERFACE
  FLIPBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FLIPBOOK_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# A suite is one folder and one program. Property tests get a fixed seed, so a failure repeats.
function(flipbook_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  flipbook_warnings(${folder}_tests)
  gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 300 LABELS ${folder})
endfunction()

flipbook_suite(runtime flipbook::runtime)
flipbook_suite(sources flipbook_sources)
flipbook_suite(core flipbook_formats flipbook_check)
flipbook_suite(cli flipbook_cli)
flipbook_suite(export flipbook_cli GIF::GIF pugixml::pugixml yaml-cpp PkgConfig::deflate)
target_compile_definitions(export_tests PRIVATE FLIPBOOK_COMPILER="${CMAKE_CXX_COMPILER}")
flipbook_suite(engines flipbook_cli)
flipbook_suite(editor flipbook_editor flipbook_cli)
flipbook_suite(ui flipbook_ui)
flipbook_suite(window flipbook_cli)
add_subdirectory(bench)
add_subdirectory(embedding)
if(TARGET sample_game)
  flipbook_suite(game sample_game flipbook_ui)
  target_include_directories(game_tests PRIVATE ui)
endif()
add_subdirectory(fuzz)

add_test(NAME install.FromACloneAndFromItsPackage
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install-and-use $<TARGET_FILE:window_tests> -DFLIPBOOK_WERROR=${FLIPBOOK_WERROR})
set_tests_properties(install.FromACloneAndFromItsPackage PROPERTIES LABELS install TIMEOUT 1200 PROCESSORS 2)

# Built only on request; see docs/detection.md.
add_executable(fit-detection EXCLUDE_FROM_ALL fit/main.cpp fit/examples.cpp)
target_link_libraries(fit-detection PRIVATE test_support flipbook_slicing)
target_compile_options(fit-detection PRIVATE -O2)
flipbook_warnings(fit-detection)
