cmake_minimum_required(VERSION 3.22)
project(Netloom VERSION 0.1.0 LANGUAGES C CXX)

option(NETLOOM_GUI "Build the window" ON)
option(NETLOOM_TESTS "Build the tests" ON)
option(NETLOOM_STRICT "Treat compiler warnings as errors" OFF)
set(NETLOOM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise CMake leaves an empty entry in the search path, to rewrite on install, and that means the working folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(NETLOOM_PLUGIN_DIR ${PROJECT_BINARY_DIR}/lib/netloom)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base folder, every checkout shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wshadow=local)
    # GCC 12 raises these two falsely inside std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(NETLOOM_STRICT)
    add_compile_options(-Werror)
endif()
if(NETLOOM_SANITIZE)
    add_compile_options(-fsanitize=${NETLOOM_SANITIZE} -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${NETLOOM_SANITIZE})
endif()

# Makes the current folder the library netloom_NAME. USES names the other folders that it may include, which the
# lint enforces; PUBLIC and PRIVATE name outside libraries.
function(netloom_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(TRANSFORM arg_USES PREPEND netloom_)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_root)
    add_library(netloom_${name} STATIC ${sources})
    set_target_properties(netloom_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(netloom_${name} PUBLIC ${include_root})
    target_link_libraries(netloom_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Adds each folder below the current one that is a target.
function(netloom_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# What a user runs: both programs and the plug-ins, without the tests.
add_custom_target(programs)
# What `./run bundle` packs.
add_custom_target(bundle-parts)

add_subdirectory(resources)
add_subdirectory(core)
if(NETLOOM_SANITIZE STREQUAL "address,undefined")
    # Whole trainings run on these, which takes too long unoptimised.
    foreach(name base ops backend cpu reference)
        target_compile_options(netloom_${name} PRIVATE -O1)
    endforeach()
endif()
add_subdirectory(gpu)
add_subdirectory(mpi)
add_subdirectory(app)
add_subdirectory(resources/package)
if(NETLOOM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
