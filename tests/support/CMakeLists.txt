find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
netloom_library(support USES storage analysis devices engine checkup templates PUBLIC GTest::gtest
    PRIVATE ZLIB::ZLIB PNG::PNG PkgConfig::LIBZIP PkgConfig::HDF5)
set_source_files_properties(Support.cpp PROPERTIES COMPILE_DEFINITIONS NETLOOM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
