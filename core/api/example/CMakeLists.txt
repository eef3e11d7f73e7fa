cmake_minimum_required(VERSION 3.16)
project(Predict LANGUAGES CXX)

find_package(Netloom 0.1 REQUIRED)
add_executable(predict predict.cpp)
target_link_libraries(predict PRIVATE Netloom::core)
