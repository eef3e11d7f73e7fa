find_package(ZLIB REQUIRED)
find_package(FastFloat REQUIRED)
find_package(EXPAT REQUIRED)
find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
# libzip's own CMake file names programs that its package does not install.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(HDF5 REQUIRED IMPORTED_TARGET GLOBAL hdf5)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(EXIF REQUIRED IMPORTED_TARGET libexif)
netloom_library(data USES base resources
    PRIVATE ZLIB::ZLIB FastFloat::fast_float EXPAT::EXPAT JPEG::JPEG PNG::PNG Threads::Threads
        PkgConfig::LIBZIP PkgConfig::HDF5 PkgConfig::UTF8PROC PkgConfig::EXIF)
# Only stb's BMP decoder is compiled in.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(netloom_data SYSTEM PRIVATE ${STB_INCLUDE_DIR})
