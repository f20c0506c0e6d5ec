# Each bench/NAME.c is the program bench_NAME. `make bench-build` puts them in build/bench/.

file(GLOB benchmarks CONFIGURE_DEPENDS *.c)
foreach(source ${benchmarks})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE g2048_modules m)
endforeach()

target_sources(bench_import PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/forge.c)
target_include_directories(bench_import PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_import PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

target_sources(bench_terminal PRIVATE ${PROJECT_SOURCE_DIR}/tests/terminal/pty.c)
target_include_directories(bench_terminal PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_terminal PRIVATE vterm)

# The terminal's soak programs without sanitizers, which hide growth in memory.
foreach(name kills keys)
  set(folder ${PROJECT_SOURCE_DIR}/tests/terminal)
  add_executable(bench_soak_${name} ${folder}/soak_${name}.c ${folder}/pty.c)
  target_include_directories(bench_soak_${name} PRIVATE ${folder}/..)
  target_link_libraries(bench_soak_${name} PRIVATE g2048_store vterm)
  set_target_properties(bench_soak_${name} PROPERTIES OUTPUT_NAME soak_${name})
endforeach()

# As the program does, they find the networks beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/nets ${CMAKE_CURRENT_BINARY_DIR}/nets SYMBOLIC)
