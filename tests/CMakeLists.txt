# Each tests/FOLDER/test_NAME.c is one cmocka program, named FOLDER_NAME.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC kibitz_core PkgConfig::CMOCKA)

add_executable(fingerprint portability/fingerprint.c)
target_link_libraries(fingerprint PRIVATE kibitz_core)

# The tests whose source speaks of threads also run under ThreadSanitizer.
add_custom_target(threaded_tests)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
if(NOT KIBITZ_BUILD_TOOLS)
    list(FILTER test_sources EXCLUDE REGEX "^tools/")
endif()
foreach(source ${test_sources})
    string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1_\\2" name ${source})
    add_executable(test_${name} ${source})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test_${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${CMAKE_BINARY_DIR}/test-cache)

    file(STRINGS ${source} mentions REGEX "[Tt]hread")
    if(mentions)
        set_tests_properties(${name} PROPERTIES LABELS threads)
        add_dependencies(threaded_tests test_${name})
    endif()
endforeach()

if(TARGET test_tools_train)
    target_link_libraries(test_tools_train PRIVATE kibitz_training)
endif()

add_subdirectory(fuzz)
