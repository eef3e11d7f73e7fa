#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// Decodes PNG, JPEG and BMP, whatever a file's name says. Each function throws an Error that names the file.
namespace netloom {

struct PictureHeader {
    /// The right way up.
    std::int64_t height = 0;
    std::int64_t width = 0;
    /// Grey, grey and alpha, RGB, or RGBA.
    int channels = 0;
    bool has16Bits = false;
    /// EXIF's number for how the stored pixels are turned. 1 is not at all.
    int orientation = 1;
};

struct Picture : PictureHeader {
    /// Row after row, with each pixel's channels together. A 16-bit value has its high byte first.
    std::vector<std::uint8_t> bytes;
    /// Where the values are indices: the three bytes of each one's colour.
    std::string palette;

    int value(std::int64_t index) const
    {
        return has16Bits ? bytes[2 * index] << 8 | bytes[2 * index + 1] : bytes[index];
    }
};

enum class Decoding {
    HeaderOnly,
    Colours,
    Labels, ///< A palette's indices and grey values of few bits stay as they are.
};

bool looksLikeImage(std::string_view start);
Picture readPicture(const std::string& path, Decoding decoding);

} // namespace netloom
