# Tells the peer tests what their random networks must cover.
add_executable(print-catalogue PrintCatalogue.cpp)
target_link_libraries(print-catalogue PRIVATE netloom_layers)
