include(suites.cmake)

# These run on every system. The target `portable_tests` builds them, and `ctest -L portable` runs them.
add_custom_target(portable_tests)
flipbook_suite(core/runtime PORTABLE flipbook::runtime)
flipbook_suite(core/import PORTABLE flipbook_import stb libwebp)
flipbook_suite(core/export PORTABLE flipbook_cli GIF::GIF pugixml::pugixml yaml-cpp libdeflate stb libwebp)
flipbook_suite(core/games PORTABLE flipbook_games)
flipbook_suite(core PORTABLE flipbook_export flipbook_check flipbook_merge flipbook_proposals stb)
flipbook_suite(app/cli PORTABLE flipbook_cli)
flipbook_suite(app/editor PORTABLE flipbook_editor flipbook_cli)

include(app/cli/readme_example.cmake)
add_dependencies(cli_tests flipbook-cli)
target_compile_definitions(cli_tests PRIVATE FLIPBOOK_CLI="$<TARGET_FILE:flipbook-cli>")
# Tests give this compiler the options of gcc. On macOS, only the one on the PATH finds the SDK by itself.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_definitions(export_tests PRIVATE FLIPBOOK_COMPILER="${CMAKE_CXX_COMPILER}")
else()
  target_compile_definitions(export_tests PRIVATE FLIPBOOK_COMPILER="c++")
endif()

# The others need Linux, with Xvfb, the engines or shell scripts.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

flipbook_suite(app/ui flipbook_desktop) # For its fonts.
flipbook_suite(app/desktop flipbook_cli)
flipbook_suite(engines flipbook_cli flipbook_editor)
flipbook_suite(guides flipbook_storage libpng GIF::GIF)
flipbook_suite(ports flipbook_cli zlib TIMEOUT 1500) # Ten rounds of random cases take Godot many minutes.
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
add_test(NAME build.AReleaseIsFetchedAndChecked COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/fetch-a-release)
set_tests_properties(build.TheCommandLineNeedsNoGuiPackage build.AReleaseIsFetchedAndChecked PROPERTIES LABELS build TIMEOUT 300)

# Built only by scripts/screenshots.
add_executable(tour EXCLUDE_FROM_ALL tour/tour.cpp)
target_link_libraries(tour PRIVATE test_support flipbook_image)
set_target_properties(tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
flipbook_warnings(tour)

# Built only on request; see docs/detection.md.
add_executable(fit-detection EXCLUDE_FROM_ALL fit/main.cpp fit/examples.cpp fit/even_sheets.cpp fit/made_sheets.cpp)
target_link_libraries(fit-detection PRIVATE test_support flipbook_slicing)
target_compile_options(fit-detection PRIVATE -O2)
flipbook_warnings(fit-detection)
flipbook_test_sources(sources fit/page)
add_executable(fit-pages EXCLUDE_FROM_ALL ${sources} fit/even_sheets.cpp fit/made_sheets.cpp)
target_link_libraries(fit-pages PRIVATE test_support flipbook_slicing fonts stb_truetype)
target_compile_options(fit-pages PRIVATE -O3)
flipbook_warnings(fit-pages)
