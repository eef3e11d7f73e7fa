# Tells the peer tests what their random networks must cover.
add_executable(print-catalogue PrintCatalogue.cpp)
target_link_libraries(print-catalogue PRIVATE netloom_layers)

add_custom_target(peer-programs DEPENDS print-catalogue)
if(TARGET gpu)
    add_dependencies(peer-programs simulated-gpu)
endif()
