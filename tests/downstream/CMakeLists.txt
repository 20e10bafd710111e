# SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.13)
project(which-core C)

add_library(cpudb INTERFACE)
target_include_directories(cpudb INTERFACE third_party/cpudb)

add_executable(which-core which-core.c)
target_link_libraries(which-core PRIVATE cpudb)
target_compile_options(which-core PRIVATE -Wall -Wextra -Wpedantic -Werror)
