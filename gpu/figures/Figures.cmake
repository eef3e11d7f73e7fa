# The figures travel inside the plug-in, so that the check needs no file beside it.
set(figures ${CMAKE_CURRENT_LIST_DIR}/hardware-figures.json)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/Published.cpp PROPERTIES
    OBJECT_DEPENDS ${figures} COMPILE_DEFINITIONS NETLOOM_FIGURES="${figures}")
