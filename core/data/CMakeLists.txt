find_package(ZLIB REQUIRED)
find_package(FastFloat REQUIRED)
# Linked statically where it can be: Debian 12's shared one would keep the bundle from running on glibc before 2.36.
find_library(EXPAT_LIBRARY_FILE NAMES libexpat.a expat REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
# libzip's own CMake file names programs that its package does not install.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(HDF5 REQUIRED IMPORTED_TARGET GLOBAL hdf5)
# Debian's pkg-config file leads through a folder of links, which would end up in the program's search path.
find_library(HDF5_LIBRARY_FILE NAMES hdf5_serial hdf5 REQUIRED)
set_target_properties(PkgConfig::HDF5 PROPERTIES INTERFACE_LINK_LIBRARIES ${HDF5_LIBRARY_FILE})
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(EXIF REQUIRED IMPORTED_TARGET libexif)
netloom_library(data USES base resources
    PRIVATE ZLIB::ZLIB FastFloat::fast_float ${EXPAT_LIBRARY_FILE} JPEG::JPEG PNG::PNG Threads::Threads OpenMP::OpenMP_CXX
        PkgConfig::LIBZIP PkgConfig::HDF5 PkgConfig::UTF8PROC PkgConfig::EXIF)
# Only stb's BMP decoder is compiled in.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(netloom_data SYSTEM PRIVATE ${STB_INCLUDE_DIR})
