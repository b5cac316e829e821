pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# One test program for each test_*.c under a folder, linked to the layer that it tests and to the
# other sources there, which are its helpers. app/cli/test_check.c becomes app_cli_check.
function(hanoi_tests folder layer)
  file(GLOB_RECURSE programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB_RECURSE helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_library(${folder}_helpers STATIC support/random.c ${helpers})
  target_link_libraries(${folder}_helpers PUBLIC ${layer} PkgConfig::CMOCKA)
  foreach(source IN LISTS programs)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    string(REGEX REPLACE "/(test_)?" "_" name ${name})
    string(REGEX REPLACE "\\.c$" "" name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${folder}_helpers)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${folder})
    if(folder STREQUAL "e2e")
      # A real window animates by the clock, so it gets the machine to itself.
      set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
      set_property(TEST ${name} PROPERTY ENVIRONMENT
                   "LSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/cmake/leaks.supp'")
    endif()
  endforeach()
endfunction()

hanoi_tests(core hanoi_core)
hanoi_tests(render hanoi_render)
hanoi_tests(app hanoi_app)
hanoi_tests(release hanoi_app)
hanoi_tests(e2e hanoi_app)

# Each folder may also use the helpers of the folders before it.
target_link_libraries(render_helpers PUBLIC core_helpers)
target_link_libraries(app_helpers PUBLIC render_helpers)
target_link_libraries(release_helpers PUBLIC app_helpers)
target_link_libraries(e2e_helpers PUBLIC app_helpers)

target_compile_definitions(app_helpers PUBLIC HANOI_BINARY="$<TARGET_FILE:hanoi>")
add_dependencies(app_helpers hanoi)

target_compile_definitions(release_promises PRIVATE
                           RELEASES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/release")

target_compile_definitions(app_cli_completion PRIVATE
                           COMPLETION_FOLDER="${PROJECT_BINARY_DIR}/packaging")
add_dependencies(app_cli_completion manuals)

hanoi_translation(core_base_message sample ${CMAKE_CURRENT_SOURCE_DIR}/core/base/sample.po)
hanoi_translation(app_actions_questions asking ${CMAKE_CURRENT_SOURCE_DIR}/app/actions/asking.po)
hanoi_translation(app_actions_language touring ${CMAKE_CURRENT_SOURCE_DIR}/app/actions/touring.po)

set(pseudo ${CMAKE_CURRENT_BINARY_DIR}/pseudo.po)
add_custom_command(OUTPUT ${pseudo} COMMAND ${PROJECT_SOURCE_DIR}/po/pseudo ${pseudo}
                   DEPENDS ../po/pseudo ../po/template hanoi_core hanoi_render hanoi_app VERBATIM)
hanoi_translation(app_window_pseudo_language pseudo ${pseudo})

# This one decides which of the project's allocations fail.
target_link_options(app_window_memory PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=strndup)

add_subdirectory(bench)
