find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(dnnl CONFIG REQUIRED)
netloom_library(cpu USES backend PRIVATE DNNL::dnnl OpenMP::OpenMP_CXX)
# Neither flag changes a result; without them, loops with a root or a comparison do not vectorise.
target_compile_options(netloom_cpu PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)
