# One program for each bench_*.c; the other sources here are their helpers.
file(GLOB programs CONFIGURE_DEPENDS bench_*.c)
file(GLOB helpers CONFIGURE_DEPENDS *.c)
list(FILTER helpers EXCLUDE REGEX "/bench_[^/]*$")

add_library(bench_helpers STATIC ${helpers})
target_link_libraries(bench_helpers PUBLIC e2e_helpers)

set(binaries)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE bench_helpers)
  list(APPEND binaries $<TARGET_FILE:${name}>)
endforeach()

add_custom_target(bench COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/run ${binaries} USES_TERMINAL VERBATIM)
