set(choice "$ENV{NETLOOM_CUDA}")
if(choice STREQUAL "off")
    message(NOTICE "netloom: NETLOOM_CUDA is off, so the GPU plug-in is not built")
    file(REMOVE ${NETLOOM_PLUGIN_DIR}/gpu.so)
    return()
elseif(NOT choice MATCHES "^(system)?$")
    message(NOTICE "netloom: NETLOOM_CUDA takes system or off, not ${choice}; looking for the system's toolkit")
endif()

find_package(CUDAToolkit 12 QUIET)
if(CUDAToolkit_FOUND)
    find_path(CUDNN_INCLUDE_DIR cudnn.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
endif()
if(NOT CUDNN_INCLUDE_DIR OR NOT CUDAToolkit_NVCC_EXECUTABLE)
    message(NOTICE "netloom: no CUDA toolkit with cuDNN was found, so everything but the GPU plug-in is built")
    return()
endif()

# Machine code serves every GPU of its major version, and PTX serves those that come later.
execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --list-gpu-code OUTPUT_VARIABLE known_architectures)
set(nvcc_options -std=c++20 --expt-relaxed-constexpr --threads 0 -gencode arch=compute_75,code=compute_75)
foreach(architecture 75 80 90 100 120)
    if(known_architectures MATCHES "sm_${architecture}\n")
        list(APPEND nvcc_options -gencode arch=compute_${architecture},code=sm_${architecture})
    endif()
endforeach()
if(NETLOOM_STRICT)
    list(APPEND nvcc_options --Werror all-warnings)
endif()
set(image ${CMAKE_CURRENT_BINARY_DIR}/kernels.fatbin)
add_custom_command(OUTPUT ${image} DEPFILE ${image}.d DEPENDS kernels/Kernels.cu COMMENT "Building the GPU kernels"
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --fatbin ${nvcc_options} -ccbin ${CMAKE_CXX_COMPILER} -MD -MF ${image}.d
        -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/core ${CMAKE_CURRENT_SOURCE_DIR}/kernels/Kernels.cu -o ${image})
set_source_files_properties(KernelImage.cpp PROPERTIES
    OBJECT_DEPENDS ${image} COMPILE_DEFINITIONS NETLOOM_KERNEL_IMAGE="${image}")

# Only NVIDIA's headers are used here. Its libraries are opened at run time.
netloom_library(gpu USES backend PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(netloom_gpu SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS} ${CUDNN_INCLUDE_DIR})
target_compile_definitions(netloom_gpu PRIVATE NETLOOM_CUDA_LIBRARY_DIR="${CUDAToolkit_LIBRARY_DIR}")
get_target_property(sources netloom_gpu SOURCES)
list(FILTER sources EXCLUDE REGEX "/Entry.cpp$")
set_target_properties(netloom_gpu PROPERTIES SOURCES "${sources}")

add_library(gpu MODULE Entry.cpp)
set_target_properties(gpu PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${NETLOOM_PLUGIN_DIR})
target_link_libraries(gpu PRIVATE netloom_gpu)
add_dependencies(programs gpu)

include(figures/Figures.cmake)
