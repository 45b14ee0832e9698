# What `cmake --install` and CPack give besides the runtime, which has its own rules.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS flipbook-cli)
if(FLIPBOOK_C)
  add_dependencies(flipbook-cli flipbook_c flipbook_c_static) # Building only the programs is enough to install.
endif()
install(DIRECTORY samples DESTINATION ${data}/flipbook)
install(FILES README.md LICENSE third_party/NOTICES.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
set(compiled_in libstb-dev libcli11-dev libfmt-dev libxxhash-dev nlohmann-json3-dev)

if(FLIPBOOK_EDITOR)
  install(TARGETS flipbook)
  install(FILES app/install/flipbook.desktop DESTINATION ${data}/applications)
  install(FILES app/install/flipbook.xml DESTINATION ${data}/mime/packages)
  install(FILES app/install/flipbook.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  list(APPEND compiled_in fonts-inter fonts-font-awesome libimgui-dev python3-glad)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sprite-sheet animation editor")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # GLFW loads it at run time, so it is not found by itself.
else()
  set(CPACK_PACKAGE_NAME flipbook-cli)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sprite-sheet animation on the command line")
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS flipbook) # That package holds all the files of this one.
endif()

# The licences of what is compiled in come from the packages that it was taken from.
foreach(package ${compiled_in})
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Flipbook authors")
set(CPACK_PACKAGE_DESCRIPTION "Finds the cells of a sheet, makes clips and states of them, and exports them for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
