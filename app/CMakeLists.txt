add_subdirectory(cli)
if(NOT NETLOOM_GUI)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
# The window waits on people and on Qt, so more optimisation would only slow the build.
add_compile_options($<$<CONFIG:Release>:-O1>)
# The core has members called emit and slots.
add_compile_definitions(QT_NO_KEYWORDS)

# Runs moc on the headers that declare signals. AUTOMOC would have it follow includes, and Qt 6.4's cannot parse
# the standard library's concepts.
function(netloom_moc name)
    qt_wrap_cpp(sources ${ARGN})
    target_sources(netloom_${name} PRIVATE ${sources})
endfunction()

add_subdirectory(${PROJECT_SOURCE_DIR}/translations translations)
foreach(folder theme document worker canvas panels charts review window gui)
    add_subdirectory(${folder})
endforeach()
