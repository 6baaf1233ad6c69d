# The files that are compiled into the program, as <name>=<path>.

set(web ${PROJECT_SOURCE_DIR}/server/web)
set(swagger ${PROJECT_SOURCE_DIR}/node_modules/swagger-ui-dist)

set(LUOSHU_ASSETS openapi.yaml=${PROJECT_SOURCE_DIR}/openapi.yaml index.html=${web}/index.html)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${web} ${web}/*/*.js ${web}/*/*.css ${web}/*/*.svg)
foreach(file ${files})
  list(APPEND LUOSHU_ASSETS ${file}=${web}/${file})
endforeach()

# A glob, so that the next build notices when npm installs or removes the package.
file(GLOB has_swagger CONFIGURE_DEPENDS ${swagger}/swagger-ui-bundle.js)
if(has_swagger)
  list(APPEND LUOSHU_ASSETS docs.html=${web}/docs.html)
  foreach(file swagger-ui-bundle.js swagger-ui-bundle.js.LICENSE.txt swagger-ui.css LICENSE NOTICE)
    list(APPEND LUOSHU_ASSETS swagger/${file}=${swagger}/${file})
  endforeach()
else()
  message(STATUS "No Swagger UI: /docs will only link to the specification. `npm ci` installs it.")
  list(APPEND LUOSHU_ASSETS docs.html=${web}/docs-plain.html)
endif()
