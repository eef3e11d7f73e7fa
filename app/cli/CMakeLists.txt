find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(netloom ${sources})
target_include_directories(netloom PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(netloom PRIVATE netloom_checkup netloom_judging netloom_sweep netloom_exchange netloom_templates CLI11::CLI11)
# Parsing a command line takes no time, but optimising CLI11 does.
set_source_files_properties(Parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
add_dependencies(programs netloom)

# In a bundle the libraries lie in ../lib. Unlike RUNPATH, the older RPATH also serves what those libraries need.
target_link_options(netloom PRIVATE "LINKER:--disable-new-dtags")
set_target_properties(netloom PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
add_dependencies(bundle-parts netloom)
