#pragma once

#include "data/images/Picture.h"

#include <cstdio>

/// One function a format. Each gives the picture as it is stored, not yet turned.
namespace netloom {

struct PictureFile {
    const std::string& path;
    std::FILE* stream;
    Decoding decoding;

    /// Throws an Error for too many pixels. Otherwise makes room for them if they are wanted, and says whether they
    /// are.
    bool prepare(Picture& picture) const;
    [[noreturn]] void fail(std::string_view cause) const;
};

Picture decodePng(const PictureFile& file);
Picture decodeJpeg(const PictureFile& file);
Picture decodeBmp(const PictureFile& file);

/// From an EXIF block that starts with `Exif`.
int exifOrientation(std::string_view block);

} // namespace netloom
