# The games are split exactly as the human model's trainer splits them.
add_executable(kibitz-chances main.c playouts.c ../human/games.c)
target_include_directories(kibitz-chances PRIVATE ../human)
target_link_libraries(kibitz-chances PRIVATE kibitz_tool_support)
