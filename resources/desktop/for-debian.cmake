# Run by CPack on the staged files. Debian wants a changelog, and wants it and the man page compressed.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(changelog "${share}/doc/terrain-planner/changelog")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}" "terrain-planner (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Terrain Planner ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")
execute_process(COMMAND gzip -9n "${changelog}" "${share}/man/man1/terrain-planner.1" COMMAND_ERROR_IS_FATAL ANY)
# The builder's umask must not show in the package.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}/usr" COMMAND_ERROR_IS_FATAL ANY)
