# Tests that call the API in their own process.

add_library(test_direct STATIC direct.c)
target_include_directories(test_direct PUBLIC ..)
target_link_libraries(test_direct PUBLIC luoshu_api)
