# The language, the warnings and the sanitizers of every target.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_definitions(_GNU_SOURCE)
# Fused multiply-adds round differently, and a seed must give the same bytes on every CPU.
add_compile_options(-Wall -Wextra -ffp-contract=off -fstack-protector-strong)
# Otherwise a public function is never inlined, in case another library replaces it.
add_compile_options(-fno-semantic-interposition -fno-plt)

if(LUOSHU_SANITIZE)
  add_compile_options(-fsanitize=${LUOSHU_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g1 -O1)
  add_link_options(-fsanitize=${LUOSHU_SANITIZE})
endif()

# Gives a target of the product its stricter warnings.
function(luoshu_strict target)
  target_compile_options(${target} PRIVATE
    -Wpedantic -Wshadow -Wvla -Wformat=2 -Wundef -Wwrite-strings
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    $<$<BOOL:${LUOSHU_WERROR}>:-Werror>)
endfunction()
