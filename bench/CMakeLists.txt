# Each bench/NAME.c is the program bench_NAME. `make bench-build` puts them in build/bench/.

file(GLOB benchmarks CONFIGURE_DEPENDS *.c)
foreach(source ${benchmarks})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE g2048_modules m)
endforeach()
