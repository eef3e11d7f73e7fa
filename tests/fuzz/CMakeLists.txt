add_library(netloom_fuzzing STATIC Files.cpp Targets.cpp)
target_link_libraries(netloom_fuzzing PUBLIC netloom_exchange netloom_support netloom_sweep)

add_executable(replay-tests ReplayTest.cpp)
target_link_libraries(replay-tests PRIVATE netloom_fuzzing GTest::gtest_main)
add_dependencies(core-test-programs replay-tests)
gtest_discover_tests(replay-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS core)

find_package(Protobuf REQUIRED)
# Every build compiles it, so that the lint sees it.
add_library(fuzzer-entry OBJECT Fuzzer.cpp Mutations.cpp)
target_link_libraries(fuzzer-entry PUBLIC netloom_fuzzing protobuf::libprotobuf)
if(NETLOOM_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer)
    target_compile_options(fuzzer-entry PRIVATE -O2 -fno-sanitize=all)
    target_link_libraries(fuzzer PRIVATE fuzzer-entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
