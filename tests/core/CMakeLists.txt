file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/core/*/CMakeLists.txt)
list(REMOVE_ITEM folders api/CMakeLists.txt)
list(TRANSFORM folders REPLACE "(.*)/CMakeLists.txt" "netloom_\\1")

# In bin, so that it finds the plug-ins as the programs do.
add_executable(core-tests ${sources})
set_target_properties(core-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(core-tests PRIVATE ${folders} netloom_support GTest::gtest_main)
# Under a sanitizer these tests are built alone, where the plug-ins would only add to the wait.
if(NOT NETLOOM_SANITIZE)
    add_dependencies(core-tests programs)
endif()
add_dependencies(core-test-programs core-tests)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS core)

# Our kernels take the best instructions that oneDNN may use. On a processor that lacks a set, its test repeats another.
foreach(instructions SSE41 AVX2 AVX512_CORE_BF16)
    add_test(NAME CpuProducts.${instructions} COMMAND core-tests --gtest_filter=CpuProducts.*:Ops.CpuAgreesWithTheReference)
    set_tests_properties(CpuProducts.${instructions} PROPERTIES ENVIRONMENT DNNL_MAX_CPU_ISA=${instructions} LABELS core)
endforeach()
