cmake_minimum_required(VERSION 3.25)
project(WorstTypo LANGUAGES CXX)

find_package(Faultline 0.1 REQUIRED)

add_executable(worst_typo worst_typo.cpp)
target_link_libraries(worst_typo PRIVATE Faultline::core)
