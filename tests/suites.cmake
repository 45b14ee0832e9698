include(GoogleTest)

# Optimising the tests would double their build time and gain nothing.
add_compile_options($<IF:$<BOOL:${MSVC}>,/Od,-O0>)

if(MINGW)
  # GCC 12 defines type_info's == both in its library and, in unoptimised C++23, where it is used.
  add_link_options(LINKER:--allow-multiple-definition)
  add_link_options(LINKER:--undefined=mbrtowc) # So that it comes from support/windows/utf8_literals.cpp.
  # GNU ld takes minutes over a suite, and lld a second.
  find_program(LLD ld.lld)
  if(LLD AND CMAKE_HOST_UNIX)
    add_link_options(-B${CMAKE_CURRENT_LIST_DIR}/systems/lld/ -fno-use-linker-plugin)
    set_source_files_properties(core/platform/windows/sharing_test.cpp PROPERTIES COMPILE_DEFINITIONS FLIPBOOK_LINKED_BY_LLD)
  endif()
endif()

# Files in folders of these names are left out. The others of `windows`, `posix`, `linux` and `macos` are built.
if(WIN32)
  set(other_systems "posix|linux|macos")
elseif(APPLE)
  set(other_systems "windows|linux")
else()
  set(other_systems "windows|macos")
endif()

# flipbook_test_sources(VARIABLE FOLDER): the files of FOLDER and those below it that are for this system.
function(flipbook_test_sources variable folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(${other_systems})/")
  foreach(source ${sources})
    if(source MATCHES "/windows/") # The macros of windows.h, such as `near` and `small`, must not reach other files.
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

flipbook_test_sources(sources support)
add_library(test_programs STATIC ${sources})
target_include_directories(test_programs PUBLIC .)
flipbook_warnings(test_programs)

add_library(test_support INTERFACE)
target_link_libraries(test_support INTERFACE
  test_programs GTest::gtest_main GTest::gmock rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(test_support INTERFACE
  FLIPBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FLIPBOOK_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(MSVC)
  target_sources(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/support/windows/utf8.manifest)
endif()

# flipbook_suite(FOLDER [PORTABLE] LIBRARY... [TIMEOUT SECONDS])
# A suite is one program, named after its folder, with the tests of that folder and those below it that no earlier
# suite has taken. Property tests get a fixed seed, so a failure repeats.
function(flipbook_suite folder)
  cmake_parse_arguments(PARSE_ARGV 1 suite PORTABLE TIMEOUT "")
  if(NOT suite_TIMEOUT)
    set(suite_TIMEOUT 300)
  endif()
  cmake_path(GET folder FILENAME name)
  flipbook_test_sources(sources ${folder})
  list(REMOVE_ITEM sources "" ${taken_sources})
  set(taken_sources ${taken_sources} ${sources} PARENT_SCOPE)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${suite_UNPARSED_ARGUMENTS})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  flipbook_warnings(${name}_tests)

  set(label ${name})
  if(suite_PORTABLE)
    add_dependencies(portable_tests ${name}_tests)
    set(label portable.${name}) # A discovered test can have only one label, but `ctest -L` matches any part of it.
  endif()
  set(properties ENVIRONMENT RC_PARAMS=seed=1 LABELS ${label} ${suite_properties})
  if(CMAKE_CROSSCOMPILING)
    # Wine takes longer to start than most tests do to run, so the whole program is one test.
    add_test(NAME ${name}.All COMMAND ${name}_tests)
    set_tests_properties(${name}.All PROPERTIES ${properties} TIMEOUT 1800)
  else()
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES ${properties} TIMEOUT ${suite_TIMEOUT})
  endif()
endfunction()
