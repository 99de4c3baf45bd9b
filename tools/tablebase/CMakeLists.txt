add_executable(kibitz-verify-tables verify.c)
target_link_libraries(kibitz-verify-tables PRIVATE kibitz_core)
