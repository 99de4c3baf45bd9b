cmake_minimum_required(VERSION 3.22)

file(STRINGS src/base/version.h version_line REGEX "define KIBITZ_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(kibitz VERSION ${version} LANGUAGES C)

option(KIBITZ_WERROR "Treat compiler warnings as errors" OFF)
option(KIBITZ_BUILD_TESTS "Build the unit tests" OFF)
option(KIBITZ_BUILD_TOOLS "Build the trainer, the tuner and the match runner" OFF)
option(KIBITZ_SHARED_LIBRARY "Build libkibitz" OFF)
option(KIBITZ_LTO "Optimise across files, where the toolchain can" OFF)
option(KIBITZ_ENGINE_ONLY "Build only the fingerprint program, which needs no libraries" OFF)
set(KIBITZ_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
include(cmake/CompilerSettings.cmake)

find_package(Threads REQUIRED)
if(KIBITZ_ENGINE_ONLY)
    include(cmake/EngineOnly.cmake)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET jansson libmicrohttpd libzstd zlib)
# Only their headers: src/base/http.c and src/knowledge/db/sql.c load them when first needed.
pkg_check_modules(CURL REQUIRED libcurl>=7.66)
pkg_check_modules(SQLITE REQUIRED sqlite3>=3.24)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/")
add_library(kibitz_core STATIC ${library_sources})
target_include_directories(kibitz_core PUBLIC src include)
target_link_libraries(kibitz_core PUBLIC PkgConfig::LIBRARIES Threads::Threads m ${CMAKE_DL_LIBS})
target_include_directories(kibitz_core SYSTEM PRIVATE ${CURL_INCLUDE_DIRS} ${SQLITE_INCLUDE_DIRS})
include(cmake/EmbedNetwork.cmake)
include(cmake/EmbedFiles.cmake)
include(cmake/EmbedOpenings.cmake)

file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(kibitz ${program_sources})
target_link_libraries(kibitz PRIVATE kibitz_core)

include(cmake/Install.cmake)

if(KIBITZ_BUILD_TOOLS)
    file(GLOB tool_lists CONFIGURE_DEPENDS tools/*/CMakeLists.txt)
    foreach(tool_list ${tool_lists})
        get_filename_component(tool_folder ${tool_list} DIRECTORY)
        add_subdirectory(${tool_folder})
    endforeach()
endif()

if(KIBITZ_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
