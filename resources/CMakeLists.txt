# What is installed, and the Debian package of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
install(TARGETS carom-core carom-c EXPORT carom-targets FILE_SET HEADERS)
install(EXPORT carom-targets NAMESPACE carom:: DESTINATION ${package_folder})
# A program written against one release works with every later one.
write_basic_package_version_file(carom-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES package/carom-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/carom-config-version.cmake
    DESTINATION ${package_folder})
# Its paths start from the file's own folder, so the installed tree may be moved.
set(pc_to_prefix ${CMAKE_INSTALL_PREFIX})
cmake_path(RELATIVE_PATH pc_to_prefix BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
foreach(kind LIBDIR INCLUDEDIR DATADIR)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${kind} BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE pc_${kind})
endforeach()
configure_file(package/carom.pc.in carom.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/carom.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY examples parts starters DESTINATION ${CMAKE_INSTALL_DATADIR}/carom)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN __pycache__ EXCLUDE)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(CAROM_BUILD_APP)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable)
    install(TARGETS carom carom-cli)
    install(FILES package/carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES package/carom.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES icons/carom.svg DESTINATION ${icons}/apps)
    install(FILES icons/carom.svg DESTINATION ${icons}/mimetypes RENAME application-x-carom.svg)
endif()

if(PROJECT_IS_TOP_LEVEL AND CAROM_BUILD_APP)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The Carom project")
    set(CPACK_PACKAGE_DESCRIPTION "Draw walls, give each a material, and see the ball's future while you edit.
This package holds the editor, carom-cli, and the C and C++ libraries that run a level in a game.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Other packages can then depend on libcarom, and installing this one runs ldconfig.
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    # These are loaded as the programs run, so shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, qt6-translations-l10n, qt6-wayland, shared-mime-info")
    include(CPack)
endif()
