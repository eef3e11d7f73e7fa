#include "data/images/Picture.h"

#include "base/Files.h"
#include "data/Limits.h"
#include "data/Numbers.h"
#include "data/images/Decoders.h"

#include <libexif/exif-data.h>

#include <algorithm>

namespace netloom {
namespace {

constexpr std::size_t signatureBytes = 18;

using Decoder = Picture (*)(const PictureFile&);

Decoder decoderFor(std::string_view start)
{
    if (start.starts_with("\x89PNG"))
        return decodePng;
    if (start.starts_with("\xFF\xD8\xFF"))
        return decodeJpeg;
    // A table may start with BM too, but not with the small size of a bitmap's second header after it.
    constexpr std::uint64_t longestHeader = 124;
    const bool isBitmap =
        start.starts_with("BM") && start.size() >= signatureBytes && readWord(&start[14], 4) <= longestHeader;
    return isBitmap ? decodeBmp : nullptr;
}

void turnUpright(Picture& picture)
{
    const int orientation = picture.orientation;
    const bool transposes = orientation >= 5;
    const bool mirrorsColumns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorsRows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const std::int64_t height = picture.height;
    const std::int64_t width = picture.width;
    if (transposes)
        std::swap(picture.height, picture.width);
    if (orientation == 1 || picture.bytes.empty())
        return;
    const std::int64_t pixelBytes = picture.channels * (picture.has16Bits ? 2 : 1);
    std::vector<std::uint8_t> turned(picture.bytes.size());
    for (std::int64_t row = 0; row < height; ++row) {
        for (std::int64_t column = 0; column < width; ++column) {
            const std::int64_t y = mirrorsRows ? height - 1 - row : row;
            const std::int64_t x = mirrorsColumns ? width - 1 - column : column;
            std::copy_n(&picture.bytes[(row * width + column) * pixelBytes], pixelBytes,
                        &turned[(transposes ? x * height + y : y * width + x) * pixelBytes]);
        }
    }
    picture.bytes = std::move(turned);
}

} // namespace

bool PictureFile::prepare(Picture& picture) const
{
    if (picture.width * picture.height > mostPixels)
        throw Error(NL_TR("Data", "{file} is {width} pixels wide and {height} high, which is more than the limit of "
                                  "{limit} pixels.")
                        .with("file", path)
                        .with("width", picture.width)
                        .with("height", picture.height)
                        .with("limit", mostPixels));
    if (picture.width < 1 || picture.height < 1)
        fail("no pixels");
    if (decoding != Decoding::HeaderOnly)
        picture.bytes.resize(picture.width * picture.height * picture.channels * (picture.has16Bits ? 2 : 1));
    return decoding != Decoding::HeaderOnly;
}

void PictureFile::fail(std::string_view cause) const
{
    throw Error(NL_TR("Data", "{file} is a damaged image: {cause}.").with("file", path).with("cause", cause));
}

int exifOrientation(std::string_view block)
{
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), unsigned(block.size())),
        exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2)
        return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

bool looksLikeImage(std::string_view start)
{
    return decoderFor(start) != nullptr;
}

Picture readPicture(const std::string& path, Decoding decoding)
{
    // Opening a pipe would wait for ever.
    if (std::error_code unknown; std::filesystem::is_other(path, unknown))
        throw readError(path, EINVAL);
    const std::unique_ptr<std::FILE, void (*)(std::FILE*)> stream(std::fopen(path.c_str(), "rbe"),
                                                                  [](std::FILE* open) { std::fclose(open); });
    if (!stream)
        throw readError(path, errno);
    std::string start(signatureBytes, '\0');
    start.resize(std::fread(start.data(), 1, start.size(), stream.get()));
    const Decoder decode = decoderFor(start);
    if (!decode || std::fseek(stream.get(), 0, SEEK_SET) != 0)
        throw Error(NL_TR("Data", "{file} is not a PNG, JPEG or BMP image.").with("file", path));
    Picture picture = decode({.path = path, .stream = stream.get(), .decoding = decoding});
    turnUpright(picture);
    return picture;
}

} // namespace netloom
