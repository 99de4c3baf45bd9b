add_library(kibitz_tool_support STATIC calm.c command_line.c)
target_include_directories(kibitz_tool_support PUBLIC ..)
target_link_libraries(kibitz_tool_support PUBLIC kibitz_core)
