find_package(ZLIB REQUIRED)
netloom_library(support USES storage analysis devices engine checkup PUBLIC GTest::gtest
    PRIVATE ZLIB::ZLIB PkgConfig::LIBZIP)
set_source_files_properties(Support.cpp PROPERTIES COMPILE_DEFINITIONS NETLOOM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
