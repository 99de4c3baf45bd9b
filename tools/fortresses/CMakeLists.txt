add_executable(kibitz-fortresses main.c)
target_link_libraries(kibitz-fortresses PRIVATE kibitz_core)
