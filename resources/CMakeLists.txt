netloom_library(resources)

# Each file becomes a byte array in one generated source, so that the command line needs no Qt resource system.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    blocks/*.netloom data/*.csv desktop/*.svg models/*.netloom pretrained/*.netloom scripts/*.py workloads/*.netloom)
set(arrays "")
set(entries "")
foreach(file IN LISTS files)
    string(MAKE_C_IDENTIFIER ${file} symbol)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND arrays "constexpr char ${symbol}[] = \"${bytes}\";\n")
    string(APPEND entries "    {\"${file}\", {${symbol}, sizeof ${symbol} - 1}},\n")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
configure_file(Embedded.cpp.in Embedded.cpp @ONLY)
target_sources(netloom_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Embedded.cpp)
target_compile_options(netloom_resources PRIVATE -Wno-overlength-strings)
