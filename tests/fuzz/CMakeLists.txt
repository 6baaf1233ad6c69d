# Every fuzz_*.c is a libFuzzer target. Any build compiles them; only instrumented.cmake's links them.

add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC test_direct PkgConfig::CJSON)

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE fuzz_support)
endforeach()
