g2048_add_module(arena g2048_formats g2048_platform Threads::Threads m)

if(EXISTS ${PROJECT_SOURCE_DIR}/src/engine/CMakeLists.txt)
  target_link_libraries(g2048_arena PUBLIC g2048_engine)
  target_compile_definitions(g2048_arena PUBLIC HAVE_ENGINE)
endif()
