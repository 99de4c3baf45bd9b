# What `make install` and `make deb` deliver.
include(GNUInstallDirs)
install(TARGETS kibitz)
install(FILES LICENSE README.md CONTRIBUTING.md SECURITY.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)
install(FILES models/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/models)

# install_printed(FILE FOLDER ARGUMENT...): what the program prints when given the arguments.
function(install_printed file folder)
    set(path ${CMAKE_BINARY_DIR}/generated/${file})
    add_custom_command(TARGET kibitz POST_BUILD COMMAND kibitz ${ARGN} > ${path} BYPRODUCTS ${path})
    install(FILES ${path} DESTINATION ${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING AND NOT KIBITZ_SANITIZERS)
    install_printed(kibitz.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
    install_printed(kibitz.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completions bash)
    install_printed(_kibitz ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completions zsh)
    install(FILES ${CMAKE_BINARY_DIR}/generated/_kibitz # where zsh looks under /usr/local
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
    install_printed(kibitz.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completions fish)
endif()

if(KIBITZ_SHARED_LIBRARY)
    include(${CMAKE_CURRENT_LIST_DIR}/SharedLibrary.cmake)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "kibitz maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess engine that tells you why")
set(CPACK_PACKAGE_DESCRIPTION "A UCI engine, plain-language explanations, game review, a web page and a C library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded when first needed, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 | libcurl4t64, libfathom1, libsqlite3-0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xdg-utils)
include(CPack)
