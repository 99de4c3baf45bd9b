# The rules, the evaluation and the search, for a processor whose libraries are not installed.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS
    src/base/*.c src/chess/*.c src/eval/*.c src/search/*.c)
foreach(source ${engine_sources})
    file(STRINGS ${source} library_includes REGEX "^#include <(zlib|zstd|jansson|curl/)")
    if(library_includes)
        list(REMOVE_ITEM engine_sources ${source})
    endif()
endforeach()

add_library(kibitz_core STATIC ${engine_sources})
target_include_directories(kibitz_core PUBLIC src include)
target_link_libraries(kibitz_core PUBLIC Threads::Threads m)
include(cmake/EmbedNetwork.cmake)

add_executable(fingerprint tests/portability/fingerprint.c)
target_link_libraries(fingerprint PRIVATE kibitz_core)
