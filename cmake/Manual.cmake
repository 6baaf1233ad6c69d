# A script that writes the man page OUTPUT: the frame TEMPLATE around the flags of PROGRAM --help.

execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE FLAGS COMMAND_ERROR_IS_FATAL ANY)
string(FIND "${FLAGS}" "\n  --" first)
string(SUBSTRING "${FLAGS}" ${first} -1 FLAGS)

string(REPLACE "\\" "\\e" FLAGS "${FLAGS}")
string(REGEX REPLACE "\n  (--[a-z-]+)" "\n.TP\n\\\\fB\\1\\\\fR" FLAGS "${FLAGS}")
string(REGEX REPLACE "\n +" "\n\\\\&" FLAGS "${FLAGS}")
string(REPLACE "-" "\\-" FLAGS "${FLAGS}")
string(STRIP "${FLAGS}" FLAGS)

file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
