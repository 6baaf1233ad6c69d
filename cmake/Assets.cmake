# The files that are compiled into the program, as <name>=<path>.

set(LUOSHU_ASSETS openapi.yaml=${PROJECT_SOURCE_DIR}/openapi.yaml)
