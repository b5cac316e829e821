# hanoi.exe's resources, and the zip that CPack makes of it and the libraries in HANOI_LIBRARIES.
configure_file(hanoi.rc hanoi.rc @ONLY)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/hanoi.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/hanoi.rc PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_SOURCE_DIR}/hanoi.ico;${CMAKE_CURRENT_SOURCE_DIR}/hanoi.manifest")
target_sources(hanoi PRIVATE $<TARGET_OBJECTS:resources>)

# Under MSYS2 the libraries are the system's, and there is nothing to pack.
if(NOT HANOI_LIBRARIES)
  install(TARGETS hanoi)
  return()
endif()

# With the DLLs beside it, hanoi.exe also runs in the build folder.
file(GLOB dlls CONFIGURE_DEPENDS ${HANOI_LIBRARIES}/bin/*.dll)
foreach(dll IN LISTS dlls)
  configure_file(${dll} ${PROJECT_BINARY_DIR} COPYONLY)
endforeach()
configure_file(README.txt README.txt @ONLY NEWLINE_STYLE CRLF)

install(TARGETS hanoi DESTINATION .)
install(FILES ${dlls} ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION .)
install(FILES ${copyright} DESTINATION licences RENAME hanoi.txt)
install(DIRECTORY ${HANOI_LIBRARIES}/licences DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME hanoi-${PROJECT_VERSION}-win64)
include(CPack)
