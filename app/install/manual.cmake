# flipbook_install_manual(FOLDER): the README and docs/. It comes after the licences, to which the manual links.
function(flipbook_install_manual folder)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${folder})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${folder})
  install(CODE "
    set(manual [[${folder}]])
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE manual_prefix)
    cmake_path(ABSOLUTE_PATH manual BASE_DIRECTORY \"\${manual_prefix}\" NORMALIZE)
    string(PREPEND manual \"\$ENV{DESTDIR}\")
    include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mend_manual_links.cmake]])")
endfunction()
