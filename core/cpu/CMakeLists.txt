find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(dnnl CONFIG REQUIRED)
netloom_library(cpu USES backend PRIVATE DNNL::dnnl OpenMP::OpenMP_CXX)
# Neither -fno flag changes a result; without them, loops with a root or a comparison do not vectorise.
target_compile_options(netloom_cpu PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)

# These are built for one instruction set each, and run only where the processor has it.
set(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(products/x86/Avx2.cpp PROPERTIES COMPILE_OPTIONS "-mavx2;-mfma")
    set_source_files_properties(products/x86/Avx512.cpp PROPERTIES COMPILE_OPTIONS "${avx512}")
    set_source_files_properties(products/x86/Avx512Bfloat16.cpp PROPERTIES COMPILE_OPTIONS "${avx512};-mavx512bf16")
    set_source_files_properties(products/x86/Amx.cpp PROPERTIES COMPILE_OPTIONS "${avx512};-mamx-tile;-mamx-bf16")
else()
    file(GLOB unused products/x86/*.cpp)
    set_source_files_properties(${unused} PROPERTIES HEADER_FILE_ONLY ON)
endif()
