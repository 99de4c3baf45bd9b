# The profile comes from `kibitz bench`, so it guides only the files that a search runs.
if(NOT KIBITZ_PROFILE)
    return()
endif()
if(NOT CMAKE_C_COMPILER_ID STREQUAL "GNU")
    message(WARNING "Profile-guided optimisation needs GCC; building without it")
    return()
endif()

if(KIBITZ_PROFILE STREQUAL "generate")
    set(profile_flags -fprofile-generate)
    add_link_options(-fprofile-generate)
elseif(KIBITZ_PROFILE STREQUAL "use")
    # Without partial training, what the bench never runs would be optimised for size.
    set(profile_flags -fprofile-use -fprofile-partial-training -Wno-missing-profile)
else()
    message(FATAL_ERROR "KIBITZ_PROFILE is generate, use or empty, not ${KIBITZ_PROFILE}")
endif()

set(engine_sources ${library_sources})
list(FILTER engine_sources INCLUDE REGEX "/src/(chess|eval|search)/")
set_property(SOURCE ${engine_sources} APPEND PROPERTY COMPILE_OPTIONS ${profile_flags})
