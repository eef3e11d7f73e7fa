if(NOT TARGET gpu)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(netloom_simulator STATIC ${sources})
target_include_directories(netloom_simulator PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(netloom_simulator PUBLIC netloom_gpu PRIVATE ${CMAKE_DL_LIBS})
# Whole trainings run on it.
target_compile_options(netloom_simulator PRIVATE -O2)

# A second home for the command line, in which the plug-in that it finds is the simulated one.
set(home ${PROJECT_BINARY_DIR}/tests/simulated)
add_library(simulated-plugin MODULE plugin/Entry.cpp)
set_target_properties(simulated-plugin PROPERTIES PREFIX "" OUTPUT_NAME gpu LIBRARY_OUTPUT_DIRECTORY ${home}/lib/netloom)
target_link_libraries(simulated-plugin PRIVATE netloom_simulator)
add_custom_command(OUTPUT ${home}/bin/netloom DEPENDS netloom
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:netloom> ${home}/bin/netloom)
add_custom_target(simulated-gpu ALL DEPENDS ${home}/bin/netloom)
add_dependencies(simulated-gpu simulated-plugin)
if(TARGET mpi-plugin)
    add_custom_command(OUTPUT ${home}/lib/netloom/mpi.so DEPENDS mpi-plugin
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:mpi-plugin> ${home}/lib/netloom/mpi.so)
    target_sources(simulated-gpu PRIVATE ${home}/lib/netloom/mpi.so)
endif()

file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp checks/*.h)
add_executable(simulator-tests ${checks})
target_link_libraries(simulator-tests PRIVATE netloom_simulator GTest::gtest_main)
gtest_discover_tests(simulator-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# What `netloom doctor` must say through the simulated plug-in, with one setting.
function(add_doctor_test name setting pattern)
    add_test(NAME SimulatedPlugin.${name} COMMAND ${home}/bin/netloom doctor)
    set_tests_properties(SimulatedPlugin.${name} PROPERTIES ENVIRONMENT ${setting} PASS_REGULAR_EXPRESSION ${pattern})
endfunction()
add_doctor_test(SaysThatItIsNotHardware NETLOOM_SIMULATOR_FAULTS= "Simulated GPU .not hardware.")
add_doctor_test(TakesItsMemoryFromTheEnvironment NETLOOM_SIMULATOR_MEMORY_MB=3072 "3[.]0 GiB")
add_doctor_test(TakesFaultsFromTheEnvironment NETLOOM_SIMULATOR_FAULTS=cudnnCreate:failure:1+ "EXECUTION_FAILED")
