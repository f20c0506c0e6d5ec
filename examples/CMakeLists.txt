# A project of its own, not part of the library's build. It uses an installed copy, or with
# -DG2048_URL=... builds one from that git repository.
cmake_minimum_required(VERSION 3.18)
project(g2048_examples C)

if(G2048_URL)
  include(FetchContent)
  FetchContent_Declare(g2048 GIT_REPOSITORY "${G2048_URL}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(g2048)
else()
  find_package(g2048 1.0 REQUIRED)
endif()

add_executable(bot bot.c)
target_link_libraries(bot PRIVATE g2048::static)

add_executable(hint hint.c)
target_link_libraries(hint PRIVATE g2048::g2048)
message(STATUS "The shipped network is ${g2048_NETWORK}")
