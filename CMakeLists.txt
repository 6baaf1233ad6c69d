cmake_minimum_required(VERSION 3.21)
project(luoshu VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Magic squares and sudoku over HTTP")

option(LUOSHU_BUILD_SERVER "Build the service as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(LUOSHU_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(LUOSHU_WERROR "Treat compiler warnings in the product's source as errors" OFF)
set(LUOSHU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
include(Compiler)
include(Tables)
include(Embed)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
if(LUOSHU_BUILD_SERVER)
  add_subdirectory(api)
  add_subdirectory(server)
endif()
if(LUOSHU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
