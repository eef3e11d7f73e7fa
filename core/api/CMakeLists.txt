# Other programs get one header and one shared library, so all the rest of core stays free to change.
add_library(core SHARED Predictor.cpp)
target_link_libraries(core PRIVATE netloom_training)
target_include_directories(core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_features(core INTERFACE cxx_std_17)
target_link_options(core PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(core PROPERTIES OUTPUT_NAME netloom VERSION ${PROJECT_VERSION} SOVERSION 0
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_dependencies(programs core)

# Built here only to be checked. Users build it against the installed package.
add_executable(predict-example example/predict.cpp)
set_target_properties(predict-example PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} BUILD_WITH_INSTALL_RPATH OFF)
target_link_libraries(predict-example PRIVATE core)
