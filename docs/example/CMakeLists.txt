cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

find_package(viewfit REQUIRED)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE viewfit::plan viewfit::files)
