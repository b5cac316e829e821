# hanoi_translation(TARGET TAG PO_FILE) compiles a .po file into TARGET as
# `const Language LANGUAGE_TAG`. A mismatched argument stops the build.
find_program(MSGFMT msgfmt REQUIRED)

function(hanoi_translation target tag po)
  string(MAKE_C_IDENTIFIER "LANGUAGE_${tag}" name)
  set(folder ${PROJECT_BINARY_DIR}/embedded)
  add_custom_command(
    OUTPUT ${folder}/${name}.mo ${folder}/${name}.c
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${MSGFMT} --check-format --no-hash --endianness=little -o ${folder}/${name}.mo ${po}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DTAG=${tag} -DINPUT=${po} -DOUTPUT=${folder}/${name}.c
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/language.cmake
    DEPENDS ${po} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/language.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${folder}/${name}.c)
  # Plural rules are written without a thought for C's warnings.
  set_source_files_properties(${folder}/${name}.c TARGET_DIRECTORY ${target} PROPERTIES
                              COMPILE_OPTIONS -w)
  hanoi_embed(${target} ${name}_CATALOGUE ${folder}/${name}.mo)
endfunction()

# Compiles every language of po/LINGUAS into TARGET, and lists them as TRANSLATIONS.
function(hanoi_translations target)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS po/LINGUAS)
  file(STRINGS po/LINGUAS tags REGEX "^[a-z]")
  foreach(tag IN LISTS tags)
    hanoi_translation(${target} ${tag} ${PROJECT_SOURCE_DIR}/po/${tag}.po)
    string(MAKE_C_IDENTIFIER "LANGUAGE_${tag}" name)
    string(APPEND declarations "extern const Language ${name};\n")
    string(APPEND rows "&${name}, ")
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/embedded/TRANSLATIONS.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include \"core/base/language.h\"
${declarations}const Language *const TRANSLATIONS[] = {${rows}0};\n")
  target_sources(${target} PRIVATE ${source})
endfunction()
