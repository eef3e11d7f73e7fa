find_package(Protobuf REQUIRED)

# Our own schemas, for the fields of ONNX's and Caffe's files that are read or written.
file(GLOB schemas CONFIGURE_DEPENDS schemas/*.proto)
protobuf_generate_cpp(generated generated_headers ${schemas})
add_library(netloom_schemas STATIC ${generated})
target_include_directories(netloom_schemas SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(netloom_schemas PUBLIC protobuf::libprotobuf)
target_compile_options(netloom_schemas PRIVATE -w -O1)

netloom_library(exchange USES analysis storage engine reference PRIVATE netloom_schemas PkgConfig::LIBZIP PkgConfig::HDF5)
# Converting a model waits on files, so more optimisation would only slow the build.
target_compile_options(netloom_exchange PRIVATE $<$<CONFIG:Release>:-O1>)
