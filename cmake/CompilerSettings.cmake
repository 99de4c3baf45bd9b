set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_GNU_SOURCE)

# Otherwise one binary runs on any processor of its family; the vector kernels are chosen at run time.
if(KIBITZ_NATIVE)
    add_compile_options(-march=native)
    add_compile_definitions(KIBITZ_NATIVE)
endif()

# Fused multiply-adds round differently, which would make searches differ between machines.
add_compile_options(-ffp-contract=off)

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla)
if(KIBITZ_WERROR)
    add_compile_options(-Werror)
endif()

if(KIBITZ_SANITIZERS)
    add_compile_options(-fsanitize=${KIBITZ_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${KIBITZ_SANITIZERS})
endif()

if(KIBITZ_LTO)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION LANGUAGES C)
endif()
