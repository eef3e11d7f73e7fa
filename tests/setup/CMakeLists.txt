find_package(Python3 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    message(NOTICE "netloom: the tests of the set-up need python3, and are left out")
    return()
endif()

function(add_setup_test name module)
    add_test(NAME Setup.${name} COMMAND Python3::Interpreter -B -m unittest ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Setup.${name} PROPERTIES ENVIRONMENT NETLOOM_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 300)
endfunction()

add_setup_test(Script test_run)
if(NOT TARGET gpu)
    return()
endif()

# Two of the copies need the names by which cuDNN finds its own. The tests give the third any name.
add_custom_target(setup-test-parts ALL)
add_dependencies(setup-test-parts bundle-parts gpu)
foreach(name cudnn cudnn_graph plain)
    add_library(fake-${name} MODULE FakeLibrary.cpp)
    set_target_properties(fake-${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name})
    target_include_directories(fake-${name} SYSTEM PRIVATE $<TARGET_PROPERTY:netloom_gpu,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(fake-${name} PRIVATE ${CMAKE_DL_LIBS})
    if(NOT name STREQUAL "plain")
        # The real ones cannot be unloaded either.
        target_link_options(fake-${name} PRIVATE LINKER:-soname,lib${name}.so.9,-z,nodelete)
    endif()
    add_dependencies(setup-test-parts fake-${name})
endforeach()

add_setup_test(Loader test_loader)
if(NOT NETLOOM_SANITIZE)
    add_setup_test(Bundle test_bundle)
endif()
