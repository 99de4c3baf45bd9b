add_executable(kibitz-gate main.c stored_claim.c)
target_include_directories(kibitz-gate PRIVATE ..)
target_link_libraries(kibitz-gate PRIVATE kibitz_core)
