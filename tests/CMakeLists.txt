# Tests are found by name: unit/test_*.c, cli/test_*.sh and fuzz/fuzz_*.c.

set(shared_data "${PROJECT_SOURCE_DIR}/../shared/data")
set(test_definitions SOURCE_DIR="${PROJECT_SOURCE_DIR}" DEFAULT_SHARED_DATA="${shared_data}")

if(G2048_TESTS)
  find_library(CMOCKA_LIBRARY cmocka REQUIRED)
  file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
  add_library(test_support STATIC ${support_sources})
  target_include_directories(test_support PUBLIC .)
  target_compile_definitions(test_support PUBLIC ${test_definitions})
  target_link_libraries(test_support PUBLIC g2048_modules ${CMOCKA_LIBRARY} m)

  file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
  foreach(source ${unit_tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
  endforeach()

  file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.sh)
  foreach(script ${cli_tests})
    cmake_path(GET script STEM name)
    add_test(NAME cli_${name} COMMAND bash ${script} $<TARGET_FILE:2048>)
    set_tests_properties(cli_${name} PROPERTIES LABELS cli)
  endforeach()

  # Tests with "thread" in their names also run under ThreadSanitizer, whose build makes only this.
  list(FILTER unit_tests INCLUDE REGEX "thread[^/]*$")
  list(TRANSFORM unit_tests REPLACE "^.*/(.*)\\.c$" "\\1")
  add_custom_target(threaded_tests)
  add_dependencies(threaded_tests 2048 ${unit_tests})
endif()

if(G2048_FUZZ)
  file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/fuzz_*.c)
  foreach(source ${fuzz_targets})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE g2048_modules)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tools/fuzz.sh $<TARGET_FILE:${name}>
                                  -seed=1 -runs=20000)
    set_tests_properties(${name} PROPERTIES LABELS fuzz)
  endforeach()
endif()
