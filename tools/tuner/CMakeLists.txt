add_executable(kibitz-tuner dataset.c fit.c main.c model.c rules.c weights_file.c)
target_include_directories(kibitz-tuner PRIVATE ..)
target_link_libraries(kibitz-tuner PRIVATE kibitz_core)
