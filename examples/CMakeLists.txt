cmake_minimum_required(VERSION 3.16)
project(explain C)

find_package(kibitz REQUIRED)
add_executable(explain explain.c)
target_link_libraries(explain PRIVATE kibitz::kibitz)
