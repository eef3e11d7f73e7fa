find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the product's code; optimising their own only slows the build.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Those with the label `core`.
add_custom_target(core-test-programs)

netloom_add_folders()
