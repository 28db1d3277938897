cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(viewfit GIT_REPOSITORY "${URL}" GIT_TAG main)
FetchContent_MakeAvailable(viewfit)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE viewfit::plan)
