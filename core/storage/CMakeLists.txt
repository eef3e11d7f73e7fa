find_package(ZLIB REQUIRED)
netloom_library(storage USES layers data PRIVATE ZLIB::ZLIB)
