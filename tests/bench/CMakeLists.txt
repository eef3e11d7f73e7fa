if(NOT NETLOOM_GUI)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Widgets)
add_executable(editor-bench EditorBench.cpp)
target_compile_definitions(editor-bench PRIVATE QT_NO_KEYWORDS)
target_link_libraries(editor-bench PRIVATE netloom_window)
