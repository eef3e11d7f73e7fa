find_package(ZLIB REQUIRED)
netloom_library(storage USES layers data hub PRIVATE ZLIB::ZLIB)
