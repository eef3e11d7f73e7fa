#include "base/Files.h"
#include "data/Numbers.h"
#include "data/images/Decoders.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_ASSERT(condition)
// The library declares every function, although this leaves most undefined.
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

#include <algorithm>

namespace netloom {
namespace {

/// What the library does not tell, or does not check.
struct BitmapLayout {
    std::int64_t offset = 0;
    std::int64_t paletteOffset = 0;
    std::int64_t entryBytes = 4;
    std::int64_t bits = 0;

    explicit BitmapLayout(const std::string& bytes)
        : offset(std::int64_t(readWord(&bytes[10], 4))), paletteOffset(14 + std::int64_t(readWord(&bytes[14], 4)))
    {
        const bool isOld = paletteOffset == 26;
        entryBytes = isOld ? 3 : 4;
        bits = std::int64_t(readWord(&bytes[isOld ? 24 : 28], 2));
    }

    std::int64_t entries() const
    {
        return bits > 8 ? 0 : std::min<std::int64_t>((offset - paletteOffset) / entryBytes, 256);
    }
};

bool isGrey(const std::string& bytes, const BitmapLayout& layout)
{
    for (std::int64_t entry = 0; entry < layout.entries(); ++entry)
        if (const char* colour = &bytes[layout.paletteOffset + entry * layout.entryBytes];
            colour[0] != colour[1] || colour[1] != colour[2])
            return false;
    return layout.entries() > 0;
}

} // namespace

Picture decodeBmp(const PictureFile& file)
{
    constexpr std::size_t shortest = 30;
    std::string bytes = readFile(file.path, INT32_MAX);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (bytes.size() < shortest || stbi_info_from_memory(data, int(bytes.size()), &width, &height, &channels) == 0)
        file.fail("a header that is compressed or cut short");
    const BitmapLayout layout(bytes);
    Picture picture;
    picture.height = std::abs(std::int64_t(height));
    picture.width = width;
    PictureFile{.path = file.path, .decoding = Decoding::HeaderOnly}.prepare(picture);
    const std::int64_t rowBytes = (picture.width * layout.bits + 31) / 32 * 4;
    if (layout.offset < layout.paletteOffset || layout.offset + rowBytes * picture.height > std::ssize(bytes))
        file.fail("cut short");

    // With a palette whose colours are their own numbers, the pixels come out as indices.
    for (std::int64_t entry = 0; entry < layout.entries() && file.decoding == Decoding::Labels; ++entry) {
        char* colour = &bytes[layout.paletteOffset + entry * layout.entryBytes];
        picture.palette += {colour[2], colour[1], colour[0]};
        std::fill_n(colour, 3, char(entry));
    }
    picture.channels = isGrey(bytes, layout) ? 1 : channels;
    if (!file.prepare(picture))
        return picture;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, int(bytes.size()), &width, &height, &channels, picture.channels), stbi_image_free);
    if (!pixels)
        file.fail(stbi_failure_reason());
    std::copy_n(pixels.get(), picture.bytes.size(), picture.bytes.begin());
    return picture;
}

} // namespace netloom
