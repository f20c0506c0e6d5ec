# How every folder of src/ is compiled.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(UNIX)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

# Without contraction, floating-point results are the same on every processor.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -ffp-contract=off)
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_compile_definitions(_GNU_SOURCE)
include_directories(${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

if(G2048_WERROR)
  add_compile_options(-Werror)
endif()
if(G2048_SANITIZE)
  add_compile_options(-fsanitize=${G2048_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${G2048_SANITIZE})
endif()
if(G2048_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Every module, for tests and benchmarks.
add_library(g2048_modules INTERFACE)

# g2048_add_module(NAME [LIBRARY...]) makes the static library g2048_NAME from the current folder's
# C files, except main.c. It may call only the libraries that are listed.
function(g2048_add_module name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(g2048_${name} STATIC ${sources})
  target_link_libraries(g2048_${name} PUBLIC ${ARGN})
  target_link_libraries(g2048_modules INTERFACE g2048_${name})
endfunction()
