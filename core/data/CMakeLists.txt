find_package(ZLIB REQUIRED)
find_package(FastFloat REQUIRED)
# libzip's own CMake file names programs that its package does not install.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
netloom_library(data USES base resources PRIVATE ZLIB::ZLIB FastFloat::fast_float PkgConfig::LIBZIP)
