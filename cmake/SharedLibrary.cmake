# libkibitz: what include/kibitz.h declares, and no other symbol.
set_target_properties(kibitz_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Otherwise position-independent code could not inline its own functions, and the search would slow.
target_compile_options(kibitz_core PRIVATE -fno-semantic-interposition)

set(exports ${PROJECT_SOURCE_DIR}/cmake/libkibitz.map)
add_library(libkibitz SHARED src/api/kibitz.c src/api/kibitz_jobs.c)
target_link_libraries(libkibitz PRIVATE kibitz_core)
target_include_directories(libkibitz INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(libkibitz PRIVATE
    LINKER:--version-script=${exports} LINKER:--no-undefined LINKER:--as-needed)
# The interface only ever grows, so its version stays 0.
set_target_properties(libkibitz PROPERTIES
    OUTPUT_NAME kibitz EXPORT_NAME kibitz VERSION ${PROJECT_VERSION} SOVERSION 0
    LINK_DEPENDS ${exports})

install(TARGETS libkibitz EXPORT kibitz)
install(FILES include/kibitz.h TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kibitz)
write_basic_package_version_file(generated/kibitz-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT kibitz NAMESPACE kibitz:: FILE kibitz-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_BINARY_DIR}/generated/kibitz-config-version.cmake DESTINATION ${package_folder})

# Relative to its own place, since the prefix is chosen when installing.
file(RELATIVE_PATH up_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
string(REGEX REPLACE "/$" "" up_to_prefix ${up_to_prefix})
configure_file(cmake/kibitz.pc.in generated/kibitz.pc @ONLY)
install(FILES ${CMAKE_BINARY_DIR}/generated/kibitz.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
