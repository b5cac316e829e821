# What `cmake --install` and CPack deliver.

# The fonts are compiled into the binary, so their licences travel with it.
file(READ ../LICENSE program_licence)
file(READ ../fonts/Inter-LICENSE.txt inter_licence)
file(READ ../fonts/JetBrainsMono-LICENSE.txt mono_licence)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             ../LICENSE ../fonts/Inter-LICENSE.txt ../fonts/JetBrainsMono-LICENSE.txt)
set(copyright ${CMAKE_CURRENT_BINARY_DIR}/copyright)
configure_file(templates/copyright ${copyright} @ONLY)

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")

if(WIN32)
  add_subdirectory(windows)
else()
  include(unix.cmake)
endif()
