# Writes the Language of a .po file. Its header's rule for plurals is a C expression already.
file(READ ${INPUT} po)
string(REGEX REPLACE "\"\r?\n\"" "" po "${po}")
if(NOT po MATCHES "Plural-Forms: *nplurals=[0-9]+; *plural=([n0-9 %<>=!&|?:()]+)")
  message(FATAL_ERROR "${INPUT} needs a Plural-Forms line in its header")
endif()
file(WRITE ${OUTPUT} "#include \"core/base/language.h\"
extern const unsigned char ${NAME}_CATALOGUE[];
static unsigned plural_form(unsigned n) { return ${CMAKE_MATCH_1}; }
const Language ${NAME} = {\"${TAG}\", ${NAME}_CATALOGUE, plural_form};
")
