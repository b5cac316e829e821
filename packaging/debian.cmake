# Run by CPack on the staged files: Debian wants its manual pages and changelog compressed.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(COPY ${CPACK_HANOI_CHANGELOG} DESTINATION ${share}/doc/hanoi
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  execute_process(COMMAND gzip -9n ${share}/man/man1/hanoi.1 ${share}/doc/hanoi/changelog
                  COMMAND_ERROR_IS_FATAL ANY)
  # Debian's zsh looks for packages' completions here instead.
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
