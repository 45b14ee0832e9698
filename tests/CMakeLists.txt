include(GoogleTest)

# Optimising the tests would double their build time and gain nothing.
add_compile_options(-O0)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE .)
target_link_libraries(test_support INTERFACE GTest::gtest_main GTest::gmock rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(test_support INTERFACE
  FLIPBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FLIPBOOK_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# A suite is one program, named after its folder, with the tests of that folder and those below it that no earlier
# suite has taken. Property tests get a fixed seed, so a failure repeats.
function(flipbook_suite folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM sources "" ${taken_sources})
  set(taken_sources ${taken_sources} ${sources} PARENT_SCOPE)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  flipbook_warnings(${name}_tests)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 300 LABELS ${name} ${suite_properties})
endfunction()

flipbook_suite(core/runtime flipbook::runtime)
flipbook_suite(core/import flipbook_import stb libwebp)
flipbook_suite(core/export flipbook_cli GIF::GIF pugixml::pugixml yaml-cpp libdeflate stb libwebp)
target_compile_definitions(export_tests PRIVATE FLIPBOOK_COMPILER="${CMAKE_CXX_COMPILER}")
flipbook_suite(core/games flipbook_games)
flipbook_suite(core flipbook_export flipbook_check flipbook_merge)
flipbook_suite(app/cli flipbook_cli)
include(app/cli/readme_example.cmake)
flipbook_suite(app/editor flipbook_editor flipbook_cli)
flipbook_suite(app/ui flipbook_ui)
flipbook_suite(app/desktop flipbook_cli)
flipbook_suite(engines flipbook_cli flipbook_editor)
flipbook_suite(ports flipbook_cli zlib)
target_sources(ports_tests PRIVATE app/cli/conformance_cases.cpp)
target_compile_options(ports_tests PRIVATE -O1) # It reads and compares a hundred megabytes of JSON.
set(suite_properties RESOURCE_LOCK runtimes) # The runtimes' scripts share their working folders.
flipbook_suite(pixels flipbook_desktop flipbook_export glad)
unset(suite_properties)
foreach(runtime c web godot csharp)
  foreach(job test try)
    add_test(NAME runtimes.${runtime}.${job}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/engines/run-runtime-job $<TARGET_FILE:flipbook-cli> ${runtime} ${job})
    set_tests_properties(runtimes.${runtime}.${job} PROPERTIES LABELS runtimes RESOURCE_LOCK runtimes SKIP_RETURN_CODE 77 TIMEOUT 600)
  endforeach()
endforeach()
add_subdirectory(bench)
add_subdirectory(embedding)
add_subdirectory(c)
if(TARGET sample_game)
  flipbook_suite(game sample_game flipbook_ui)
endif()
add_subdirectory(fuzz)

add_test(NAME layers.AWrongIncludeFailsTheBuild COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/refuse-wrong-includes)
set_tests_properties(layers.AWrongIncludeFailsTheBuild PROPERTIES LABELS layers)

add_test(NAME install.FromACloneAndFromItsPackage
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install-and-use $<TARGET_FILE:desktop_tests> -DFLIPBOOK_WERROR=${FLIPBOOK_WERROR})
set_tests_properties(install.FromACloneAndFromItsPackage PROPERTIES LABELS install TIMEOUT 1200 PROCESSORS 2)
add_test(NAME build.TheCommandLineNeedsNoGuiPackage COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/configure-without-gui)
set_tests_properties(build.TheCommandLineNeedsNoGuiPackage PROPERTIES LABELS build TIMEOUT 300)

# Built only on request; see docs/detection.md.
add_executable(fit-detection EXCLUDE_FROM_ALL fit/main.cpp fit/examples.cpp)
target_link_libraries(fit-detection PRIVATE test_support flipbook_slicing)
target_compile_options(fit-detection PRIVATE -O2)
flipbook_warnings(fit-detection)
