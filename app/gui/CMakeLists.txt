add_executable(netloom-gui main.cpp)
target_link_libraries(netloom-gui PRIVATE netloom_window)
add_dependencies(programs netloom-gui)
