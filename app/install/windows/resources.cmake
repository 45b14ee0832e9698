enable_language(RC)

# flipbook_resources(PROGRAM DESCRIPTION): its icon, version and manifest. Windows shows the description as its name.
function(flipbook_resources program description)
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(script ${PROJECT_BINARY_DIR}/resources/${program}.rc)
  configure_file(${folder}/program.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${folder}/flipbook.ico;${folder}/program.manifest")
  # A target of its own, as the resource compiler knows none of the C++ options.
  add_library(${program}_resources OBJECT ${script})
  target_link_libraries(${program} PRIVATE ${program}_resources)
  target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

flipbook_resources(flipbook-cli "Flipbook command line")
if(FLIPBOOK_EDITOR)
  flipbook_resources(flipbook Flipbook)
endif()
