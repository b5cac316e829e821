# What every program of the project needs on Windows.
enable_language(RC)

# sdl2.pc would rename main() and make programs that have no console.
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_OPTIONS INTERFACE_LINK_LIBRARIES)
  get_property(values TARGET PkgConfig::SDL PROPERTY ${property})
  list(FILTER values EXCLUDE REGEX "SDL_main|SDL2main|mwindows|mingw32(\\.a)?$")
  set_property(TARGET PkgConfig::SDL PROPERTY ${property} ${values})
endforeach()
add_compile_definitions(SDL_MAIN_HANDLED)

link_libraries(shlwapi)

# The 8 MB of stack that Linux gives. Threads get the same.
add_link_options(LINKER:--stack,8388608)

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  set(CMAKE_CROSSCOMPILING_EMULATOR env WINEPATH=${PROJECT_BINARY_DIR} wine)
endif()
