# Copies the built page, if there is one, and the OpenAPI file into the program. The table that this
# writes is declared in src/server/embedded_files.h.
set(KIBITZ_PAGE_DIR ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH "The built page, to embed")

set(embedded_count 0)
set(embedded_data "")
set(embedded_rows "")

# The digest in the symbol's name makes the source change whenever a file does: neither the compiler
# nor a compiler cache can see what the assembler includes.
macro(embed_file path source)
    file(MD5 "${source}" digest)
    math(EXPR embedded_count "${embedded_count} + 1")
    set(symbol embedded_${embedded_count}_${digest})
    string(APPEND embedded_data "EMBED_FILE(${symbol}, \"${source}\");\n")
    string(APPEND embedded_rows "    {\"${path}\", ${symbol}, ${symbol}_end},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
endmacro()

embed_file(/api/v1/openapi.yaml "${PROJECT_SOURCE_DIR}/docs/openapi.yaml")
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE "${KIBITZ_PAGE_DIR}" "${KIBITZ_PAGE_DIR}/*")
list(FILTER page_files EXCLUDE REGEX "(^|/)\\.")
foreach(page_file ${page_files})
    embed_file("/${page_file}" "${KIBITZ_PAGE_DIR}/${page_file}")
endforeach()

set(embedded_table ${CMAKE_BINARY_DIR}/generated/embedded_files.c)
file(CONFIGURE OUTPUT ${embedded_table} @ONLY CONTENT [[
#include "server/embedded_files.h"

@embedded_data@
const EmbeddedFile EMBEDDED_FILES[] = {
@embedded_rows@    {0},
};
]])
target_sources(kibitz_core PRIVATE ${embedded_table})
set_source_files_properties(${embedded_table} PROPERTIES COMPILE_OPTIONS -fno-lto)
