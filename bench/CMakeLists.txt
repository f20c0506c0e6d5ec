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
