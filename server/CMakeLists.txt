# The daemon: settings, sockets and threads. It is the only user of libmicrohttpd.

pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(luoshu ${sources})
luoshu_strict(luoshu)
set_target_properties(luoshu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(luoshu PRIVATE luoshu_api PkgConfig::MICROHTTPD Threads::Threads)
