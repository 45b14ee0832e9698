add_executable(scripted_run game/scripted_run.cpp)
target_link_libraries(scripted_run PRIVATE flipbook::runtime)
set_target_properties(scripted_run PROPERTIES CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
flipbook_warnings(scripted_run)

# Compiling it is the test. Its macros must reach no other file.
add_library(system_macros OBJECT system_macros.cpp)
target_link_libraries(system_macros PRIVATE flipbook::runtime)
set_target_properties(system_macros PROPERTIES CXX_STANDARD 17)
flipbook_warnings(system_macros)

function(embedding_test name)
  add_test(NAME embedding.${name} COMMAND ${ARGN})
  set_tests_properties(embedding.${name} PROPERTIES LABELS embedding TIMEOUT 300)
endfunction()

set(take ${CMAKE_CURRENT_SOURCE_DIR}/take-runtime)
set(lean "-fno-exceptions -fno-rtti")
embedding_test(ScriptedRunGivesThePinnedHash scripted_run ${CMAKE_CURRENT_SOURCE_DIR}/game/knight.json)
embedding_test(SubdirectoryWithGccWithoutExceptions ${take} subdirectory g++ ${lean})
embedding_test(GitWithClangWithoutExceptions ${take} git clang++-19 ${lean})
embedding_test(InstalledWithClang ${take} installed clang++-19)
