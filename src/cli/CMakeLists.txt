g2048_add_module(cli g2048_store g2048_tui g2048_arena g2048_coach g2048_train g2048_solve)

add_executable(2048 main.c)
target_link_libraries(2048 PRIVATE g2048_cli)
set_target_properties(2048 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# In the build tree the program finds its networks beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/nets ${PROJECT_BINARY_DIR}/nets SYMBOLIC)
