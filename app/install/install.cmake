# What `cmake --install` and CPack give besides the runtime, which has its own rules.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS flipbook flipbook-cli)
install(DIRECTORY samples DESTINATION ${data}/flipbook)
install(FILES app/install/flipbook.desktop DESTINATION ${data}/applications)
install(FILES app/install/flipbook.xml DESTINATION ${data}/mime/packages)
install(FILES app/install/flipbook.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE third_party/NOTICES.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The licences of what is compiled in come from the packages that it was taken from.
foreach(package fonts-inter fonts-font-awesome libimgui-dev libstb-dev libcli11-dev libfmt-dev libxxhash-dev
                nlohmann-json3-dev python3-glad)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Flipbook authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sprite-sheet animation editor")
set(CPACK_PACKAGE_DESCRIPTION "Finds the cells of a sheet, makes clips and states of them, and exports them for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # GLFW loads it at run time, so it is not found by itself.
include(CPack)
