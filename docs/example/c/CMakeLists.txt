cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C)

find_package(viewfit REQUIRED)

add_executable(game main.c)
target_link_libraries(game PRIVATE viewfit::c)
