set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)

# Clang borrows GCC's OpenMP, since its own would displace that of other Clangs. It then ignores the pragmas, and
# runs every loop on one thread.
execute_process(COMMAND g++ -print-file-name=include OUTPUT_VARIABLE gcc_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND g++ -print-file-name=libgomp.so OUTPUT_VARIABLE gomp OUTPUT_STRIP_TRAILING_WHITESPACE)
foreach(language C CXX)
    set(OpenMP_${language}_FLAGS -fopenmp=libgomp CACHE STRING "")
    set(OpenMP_${language}_LIB_NAMES gomp CACHE STRING "")
endforeach()
set(OpenMP_gomp_LIBRARY ${gomp} CACHE FILEPATH "")
# Clang cannot parse one attribute in GCC's omp.h.
set(CMAKE_CXX_FLAGS_INIT "-w -O1 -idirafter${gcc_headers} '-D__malloc__(release)=__malloc__'")
