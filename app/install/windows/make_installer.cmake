# CPack runs this after it has made the zip. Its own NSIS installer would ask for an administrator.
set(staged ${CPACK_TEMPORARY_DIRECTORY})

# The installer works from lists, so that it never touches a file that it did not bring.
file(GLOB_RECURSE paths LIST_DIRECTORIES ON RELATIVE ${staged} ${staged}/*)
list(REVERSE paths) # A folder comes after all that it holds.
set(files "")
set(folders "")
foreach(path ${paths})
  string(REPLACE "/" "\\" windows_path ${path})
  if(IS_DIRECTORY ${staged}/${path})
    string(APPEND folders "  \${DO} \"$INSTDIR\\${windows_path}\"\n")
  else()
    string(APPEND files "  \${DO} \"$INSTDIR\\${windows_path}\"\n")
  endif()
endforeach()
set(lists ${CPACK_TOPLEVEL_DIRECTORY}/lists.nsh)
file(WRITE ${lists} "!macro EachFile DO\n${files}!macroend\n!macro EachFolder DO\n${folders}!macroend\n")

cmake_path(CONVERT ${staged}/* TO_NATIVE_PATH_LIST everything)
set(installer ${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe)
execute_process(COMMAND ${CPACK_MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${CPACK_PACKAGE_VERSION} -DLISTS=${lists}
                        -DFILES=${everything} -DINSTALLER=${installer} ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
                COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Installer: ${installer}")
