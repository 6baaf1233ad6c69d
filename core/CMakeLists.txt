# libluoshu: the mathematics. No HTTP, JSON, I/O or mutable globals.

pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
# Debian ships CaDiCaL as a static C++ library with a C header and no pkg-config file.
find_library(CADICAL_LIBRARY cadical REQUIRED)
# It throws when memory runs out, and one small C++ file catches that.
enable_language(CXX)

luoshu_include_all(english.inc text/en/*.def)
luoshu_include_all(chinese.inc text/zh/*.def)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(luoshu_core STATIC ${sources})
luoshu_strict(luoshu_core)
target_compile_definitions(luoshu_core PRIVATE LUOSHU_VERSION="${PROJECT_VERSION}")
target_include_directories(luoshu_core
  PUBLIC include
  PRIVATE . text ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(luoshu_core PRIVATE PkgConfig::GMP ${CADICAL_LIBRARY} stdc++ m)

# The catalogue of sentences is the one private part of the core that api/ also uses.
add_library(luoshu_catalogue INTERFACE)
target_include_directories(luoshu_catalogue INTERFACE text)
