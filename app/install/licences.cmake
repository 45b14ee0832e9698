# flipbook_install_licences(FOLDER): our licence, and that of each library and font that is compiled into the programs.
function(flipbook_install_licences folder)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION ${folder})
  get_property(parts GLOBAL PROPERTY licensed_parts)
  foreach(part ${parts})
    get_property(files GLOBAL PROPERTY licence_of_${part})
    foreach(file ${files})
      # The ending lets a double click open it anywhere.
      cmake_path(GET file STEM name)
      file(REAL_PATH ${file} file)
      install(FILES ${file} DESTINATION ${folder}/licences/${part} RENAME ${name}.txt)
    endforeach()
  endforeach()
endfunction()
