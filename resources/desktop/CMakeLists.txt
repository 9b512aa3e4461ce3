# What a Linux desktop needs beside the program, and the Debian package of it all.
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES terrain-planner.desktop DESTINATION ${share}/applications)
install(FILES terrain-planner.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES terrain-planner.png DESTINATION ${share}/icons/hicolor/128x128/apps)
install(FILES app.terrain_planner.TerrainPlanner.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME terrain-planner.xml)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME terrain-planner)
install(FILES terrain-planner.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES copyright DESTINATION ${share}/doc/terrain-planner)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME terrain-planner)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fair terrain for tabletop wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Terrain Planner deals the cards and rolls the dice of a published terrain
generator, scores each half of the table, suggests the smallest fix, and
prints a map to lay the table out from.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are found at run time, so the linker knows nothing of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-ebgaramond, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/for-debian.cmake)
include(CPack)
