# The trainer is never shipped, so it is built for the machine that it runs on.
file(GLOB training_sources CONFIGURE_DEPENDS *.c)
list(FILTER training_sources EXCLUDE REGEX "/main\\.c$")
add_library(kibitz_training STATIC ${training_sources})
target_link_libraries(kibitz_training PUBLIC kibitz_tool_support)
target_compile_options(kibitz_training PRIVATE -fno-math-errno -ffp-contract=fast -Wno-psabi -g)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(kibitz_training PRIVATE -march=native -mprefer-vector-width=512)
endif()

add_executable(kibitz-train main.c)
target_link_libraries(kibitz-train PRIVATE kibitz_training)
# Linking so flushes denormal numbers to zero. The momenta of rare features decay into them, and
# Intel's processors are many times slower on those.
target_link_options(kibitz-train PRIVATE -funsafe-math-optimizations)
