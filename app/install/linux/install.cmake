include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS flipbook-cli)
install(DIRECTORY samples DESTINATION ${data}/flipbook)
flipbook_install_licences(${CMAKE_INSTALL_DOCDIR})
flipbook_install_manual(${CMAKE_INSTALL_DOCDIR})

if(FLIPBOOK_EDITOR)
  install(TARGETS flipbook)
  install(FILES app/install/linux/flipbook.desktop DESTINATION ${data}/applications)
  install(FILES app/install/linux/flipbook.xml DESTINATION ${data}/mime/packages)
  install(FILES app/install/flipbook.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libfontconfig1") # They are loaded at run time, so are not found by themselves.
else()
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS flipbook) # That package holds all the files of this one.
endif()

if(FLIPBOOK_STANDALONE)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-linux-${processor})
else()
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
