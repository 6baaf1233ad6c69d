# Writes generated/<name> in the current build folder: one #include for each file that matches
# the pattern. A table that is split by topic thereby needs no list of its parts.
function(luoshu_include_all name pattern)
  file(GLOB parts CONFIGURE_DEPENDS ${pattern})
  list(TRANSFORM parts REPLACE "^.*/([^/]+/[^/]+)$" "#include \"\\1\"\n")
  list(JOIN parts "" content)
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/generated/${name} CONTENT "${content}" @ONLY)
endfunction()
