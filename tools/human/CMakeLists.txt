# The tool is never shipped, so it is built for the machine that it runs on.
file(GLOB human_sources CONFIGURE_DEPENDS *.c)
add_executable(kibitz-human ${human_sources})
target_include_directories(kibitz-human PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kibitz-human PRIVATE kibitz_tool_support)
target_compile_options(kibitz-human PRIVATE -fno-math-errno -ffp-contract=fast -Wno-psabi)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(kibitz-human PRIVATE -march=native -mprefer-vector-width=512)
endif()
