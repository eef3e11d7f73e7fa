# `run` passes its choice. Without it the same script chooses here, but downloads nothing.
if(NOT DEFINED NETLOOM_TOOLKIT)
    execute_process(COMMAND bash -c [[
            say() { echo "netloom: $*" >&2; }
            source setup/choose.sh && choose_toolkit "$0" &&
                echo "$toolkit${wheels_needed:+;$wheels_needed (./run downloads one)}"
        ]] ${PROJECT_BINARY_DIR}/toolkits
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} OUTPUT_VARIABLE NETLOOM_TOOLKIT OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
endif()
set(toolkit "${NETLOOM_TOOLKIT}")
list(POP_FRONT toolkit nvcc)
if(nvcc STREQUAL "none")
    if(toolkit)
        message(NOTICE "netloom: the GPU plug-in is not built: ${toolkit}.")
    endif()
    file(REMOVE ${NETLOOM_PLUGIN_DIR}/gpu.so ${PROJECT_BINARY_DIR}/bundle/gpu.so)
    return()
endif()
list(POP_FRONT toolkit host_compiler cuda_headers cudnn_headers cuda_libraries cudnn_libraries)

# Machine code serves every GPU of its major version, and PTX serves those that come later.
execute_process(COMMAND ${nvcc} --list-gpu-code OUTPUT_VARIABLE known_architectures)
set(nvcc_options -std=c++20 --expt-relaxed-constexpr --threads 0 -gencode arch=compute_75,code=compute_75)
foreach(architecture 75 80 90 100 120)
    if(known_architectures MATCHES "sm_${architecture}\n")
        list(APPEND nvcc_options -gencode arch=compute_${architecture},code=sm_${architecture})
    endif()
endforeach()
# From glibc 2.41 on, CUDA 12 declares cospi differently, which nvcc forgives only in a system header. /usr/include is
# one already, and naming it would break #include_next.
if(NOT cuda_headers STREQUAL "/usr/include")
    list(APPEND nvcc_options -isystem ${cuda_headers})
endif()
if(NETLOOM_STRICT)
    list(APPEND nvcc_options --Werror all-warnings)
endif()
set(image ${CMAKE_CURRENT_BINARY_DIR}/kernels.fatbin)
add_custom_command(OUTPUT ${image} DEPFILE ${image}.d DEPENDS kernels/Kernels.cu COMMENT "Building the GPU kernels"
    COMMAND ${nvcc} --fatbin ${nvcc_options} -ccbin ${host_compiler} -MD -MF ${image}.d
        -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/core ${CMAKE_CURRENT_SOURCE_DIR}/kernels/Kernels.cu -o ${image})
set_source_files_properties(KernelImage.cpp PROPERTIES
    OBJECT_DEPENDS ${image} COMPILE_DEFINITIONS NETLOOM_KERNEL_IMAGE="${image}")

# Only NVIDIA's headers are used here. Its libraries are opened at run time.
netloom_library(gpu USES backend PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(netloom_gpu SYSTEM PUBLIC ${cuda_headers} ${cudnn_headers})
set_source_files_properties(loader/ThisBuild.cpp PROPERTIES
    COMPILE_DEFINITIONS NETLOOM_TOOLKIT_FOLDERS="${cuda_libraries}:${cudnn_libraries}")
set_target_properties(netloom_gpu PROPERTIES NETLOOM_CUDA_LIBRARIES "${cuda_libraries}")
get_target_property(sources netloom_gpu SOURCES)
list(FILTER sources EXCLUDE REGEX "/Entry.cpp$")
set_target_properties(netloom_gpu PROPERTIES SOURCES "${sources}")

add_library(gpu MODULE Entry.cpp)
set_target_properties(gpu PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${NETLOOM_PLUGIN_DIR})
target_link_libraries(gpu PRIVATE netloom_gpu)
add_dependencies(programs gpu)

include(figures/Figures.cmake)

# The bundle's copy knows no folder of this machine.
add_library(bundled-gpu MODULE Entry.cpp)
set_target_properties(bundled-gpu PROPERTIES
    PREFIX "" OUTPUT_NAME gpu LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bundle INSTALL_RPATH_USE_LINK_PATH OFF)
target_compile_definitions(bundled-gpu PRIVATE NETLOOM_BUNDLED)
target_link_libraries(bundled-gpu PRIVATE netloom_gpu)
add_dependencies(bundle-parts bundled-gpu)
