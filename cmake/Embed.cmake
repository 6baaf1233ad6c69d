# luoshu_embed(<output.c> <name>=<path> ...) compiles files into the table of api/assets.h.
# The build runs this same file as a script whenever one of them changes.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(luoshu_embed output)
    list(TRANSFORM ARGN REPLACE "^[^=]*=" "" OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${output}" "-DASSETS=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
  endfunction()
  return()
endif()

file(WRITE ${OUTPUT} "#include \"assets.h\"\n")
foreach(asset ${ASSETS})
  string(REGEX MATCH "^([^=]*)=(.*)$" _ ${asset})
  set(name ${CMAKE_MATCH_1})
  set(path ${CMAKE_MATCH_2})
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(SHA1 ${path} digest)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(APPEND ${OUTPUT} "__extension__ static const char ${array}[] = \"${bytes}\";\n")
  string(APPEND rows "{\"${name}\", ${array}, sizeof ${array} - 1, \"${digest}\"},\n")
endforeach()
file(APPEND ${OUTPUT} "const asset assets[] = {\n${rows}{0}};\n")
