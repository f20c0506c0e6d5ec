# The real program on a screen: test_*.sh in tmux, and the soak programs in a pseudo-terminal.

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME terminal_${name} COMMAND bash ${script} $<TARGET_FILE:2048>)
  set_tests_properties(terminal_${name} PROPERTIES LABELS terminal)
endforeach()

# terminal_soak(NAME COUNT) builds soak_NAME and runs it briefly. tools/soak.sh runs it at length.
function(terminal_soak name count)
  add_executable(soak_${name} soak_${name}.c pty.c)
  target_include_directories(soak_${name} PRIVATE ..)
  if(G2048_SANITIZE)
    target_compile_definitions(soak_${name} PRIVATE SANITIZED)
  endif()
  target_link_libraries(soak_${name} PRIVATE g2048_store vterm)
  add_test(NAME terminal_soak_${name} COMMAND soak_${name} $<TARGET_FILE:2048> ${count})
  set_tests_properties(terminal_soak_${name} PROPERTIES LABELS terminal)
endfunction()

terminal_soak(kills 70)
terminal_soak(keys 4000)

add_test(NAME terminal_threads_under_random_keys COMMAND soak_keys $<TARGET_FILE:2048> 1000 2)
set_tests_properties(terminal_threads_under_random_keys PROPERTIES LABELS terminal)
add_dependencies(threaded_tests soak_keys)
