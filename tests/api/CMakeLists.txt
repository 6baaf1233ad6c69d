# Tests that call the API in their own process.

add_library(test_direct STATIC direct.c)
target_include_directories(test_direct PUBLIC ..)
target_link_libraries(test_direct PUBLIC luoshu_api)

add_executable(api_memory test_memory.c)
target_include_directories(api_memory PRIVATE ${PROJECT_SOURCE_DIR}/api)
target_link_libraries(api_memory PRIVATE test_direct test_support)
target_link_options(api_memory PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc,--wrap=realloc,--wrap=free)
add_test(NAME api/memory COMMAND api_memory)
set_tests_properties(api/memory PROPERTIES LABELS api TIMEOUT 600)
add_dependencies(quick_tests api_memory)
