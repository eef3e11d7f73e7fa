#pragma once

#include "data/Readers.h"

namespace netloom {

/// The files of a field of images.
struct ImageSet {
    /// What the names start from.
    std::filesystem::path folder;
    /// As a table writes them, or as they lie in the folder.
    std::vector<std::string> names;
    /// Each one's height and width.
    std::vector<std::pair<std::int32_t, std::int32_t>> sizes;
    bool has16Bits = false;
    bool sizesDiffer = false;
    /// How many are turned upright.
    std::int64_t turned = 0;

    std::string path(std::int64_t index) const { return folder / names[index]; }
};

/// By the ending of its name.
bool isImageName(std::string_view name);
/// Whether a folder or column of this name would hold masks.
bool namesMasks(std::string_view name);

/// Makes `field` one of these images, of which it reads each header. Masks are read whole, for their labels. A file
/// that cannot be read becomes the field's flaw.
void openImages(FieldSummary& field, ImageSet images, const Reading& reading, std::vector<Remark>& remarks);

/// The mean of all colour values, from 0 to 255. It decodes every image, and throws an Error for a damaged one.
double meanOfPixels(const ImageSet& images);

/// Whether a column's texts are the paths of images.
bool namesImages(const FieldSummary& column);
/// Turns such a column into a field of images. Its values stay as they are.
void openImageColumn(FieldSummary& column, const Reading& reading, std::vector<Remark>& remarks);

} // namespace netloom
