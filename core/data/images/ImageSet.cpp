#include "data/images/ImageSet.h"

#include "base/Text.h"
#include "data/Parallel.h"
#include "data/images/Resize.h"
#include "data/text/Unicode.h"

#include <mutex>
#include <numeric>
#include <set>

namespace fs = std::filesystem;

namespace netloom {
namespace {

using LabelCounts = std::map<std::int32_t, std::int64_t>;

/// Beyond this, the images are photographs or were saved with loss.
constexpr std::size_t mostLabels = 4096;

void countLabels(const Picture& mask, LabelCounts& counts)
{
    auto last = counts.end();
    for (std::int64_t pixel = 0; pixel < mask.height * mask.width && counts.size() <= mostLabels; ++pixel) {
        if (const std::int32_t label = labelAt(mask, pixel); last == counts.end() || last->first != label)
            last = counts.try_emplace(label).first;
        ++last->second;
    }
}

void summariseLabels(FieldSummary& field, const LabelCounts& counts)
{
    field.whole = counts.size() <= mostLabels;
    if (!field.whole)
        return;
    field.least = counts.begin()->first;
    field.most = counts.rbegin()->first;
    for (const auto& [label, count] : counts) {
        if (field.most >= colourLabel)
            field.names.push_back(labelName(label));
        else
            field.distinct.push_back(label);
        field.counts.push_back(count);
    }
}

void summariseHeaders(FieldSummary& field, ImageSet& images, std::span<const PictureHeader> headers,
                      std::vector<Remark>& remarks)
{
    std::map<std::pair<std::int32_t, std::int32_t>, std::int64_t> sizes;
    std::int64_t coloured = 0;
    std::int64_t withAlpha = 0;
    std::int64_t turned = 0;
    for (const PictureHeader& header : headers) {
        ++sizes[images.sizes.emplace_back(header.height, header.width)];
        images.has16Bits |= header.has16Bits;
        coloured += header.channels >= 3 ? 1 : 0;
        withAlpha += header.channels % 2 == 0 ? 1 : 0;
        turned += header.orientation != 1 ? 1 : 0;
    }
    const auto commonest = std::ranges::max_element(sizes, {}, [](const auto& entry) { return entry.second; });
    field.sizes = {commonest->first.first, commonest->first.second};
    if (field.meaning != FieldSummary::Meaning::Mask)
        field.sizes.push_back(coloured > 0 ? 3 : 1);
    images.sizesDiffer = sizes.size() > 1;
    images.turned = turned;
    const auto remark = [&](std::int64_t count, const Message& text, const char* option) {
        if (count > 0)
            remarks.push_back(
                {.text = text.counted(count).with("field", field.name), .option = option, .field = field.name});
    };
    remark(images.sizesDiffer ? std::ssize(sizes) : 0,
           NL_TR_N("Data", "The images of {field} come in %n size(s), and are resized to fit."), "fit");
    remark(
        withAlpha,
        NL_TR_N("Data", "%n image(s) of {field} (has|have) transparency, which only an Input of 2 or 4 channels gets."),
        "");
    remark(turned, NL_TR_N("Data", "%n image(s) of {field} (is|are) turned upright, as the camera noted."), "");
}

/// Lists of bare file names usually lie beside the folder that holds the files.
fs::path folderOf(const std::string& name, const Reading& reading)
{
    const fs::path table = reading.location;
    if (!reading.options.imageFolder.empty())
        return table.parent_path() / reading.options.imageFolder;
    for (const fs::path& folder :
         {table.parent_path(), table.parent_path() / table.stem(), table.parent_path() / "images", fs::path(".")})
        if (std::error_code absent; fs::exists(folder / name, absent))
            return folder;
    return table.parent_path();
}

} // namespace

bool isImageName(std::string_view name)
{
    const std::string ending = lowerCase(name.substr(std::min(name.rfind('.'), name.size())));
    return ending == ".png" || ending == ".jpg" || ending == ".jpeg" || ending == ".jpe" || ending == ".jfif" ||
           ending == ".bmp";
}

bool namesMasks(std::string_view name)
{
    static const std::set<std::string> usual{"label", "labels", "annotation",  "annotations",
                                             "seg",   "gt",     "groundtruth", "trimaps"};
    const std::string loose = looseName(name);
    return usual.contains(loose) || loose.find("mask") != std::string::npos || loose.starts_with("segmentation");
}

void openImages(FieldSummary& field, ImageSet images, const Reading& reading, std::vector<Remark>& remarks)
{
    field.kind = FieldSummary::Kind::Image;
    const bool areMasks = field.meaning == FieldSummary::Meaning::Mask;
    std::vector<PictureHeader> headers(images.names.size());
    LabelCounts labels;
    std::mutex mutex;
    std::map<std::int32_t, std::string> colours;
    bool palettesDiffer = false;
    try {
        parallelFor(std::ssize(headers), [&](std::int64_t index) {
            throwIfStopped(reading.stop);
            const Picture picture = readPicture(images.path(index), areMasks ? Decoding::Labels : Decoding::HeaderOnly);
            headers[index] = static_cast<const PictureHeader&>(picture);
            if (!areMasks)
                return;
            LabelCounts own;
            countLabels(picture, own);
            const std::lock_guard lock(mutex);
            for (auto entry = own.begin(); entry != own.end() && labels.size() <= mostLabels; ++entry) {
                labels[entry->first] += entry->second;
                if (const std::size_t at = 3 * std::size_t(entry->first); at < picture.palette.size())
                    palettesDiffer |= colours.try_emplace(entry->first, picture.palette, at, 3).first->second !=
                                      picture.palette.substr(at, 3);
            }
        });
        summariseHeaders(field, images, headers, remarks);
        if (areMasks)
            summariseLabels(field, labels);
        if (labels.size() == 1 || palettesDiffer)
            remarks.push_back(
                {.text =
                     (palettesDiffer
                          ? NL_TR("Data", "The masks of {field} give one index different colours. Their labels are the "
                                          "indices, so the files may disagree.")
                          : NL_TR("Data",
                                  "Every pixel of the masks of {field} has the same label. Transparency is not read."))
                         .with("field", field.name),
                 .isNotable = true,
                 .field = field.name});
    } catch (const LoadingStopped&) {
        throw;
    } catch (const Error& error) {
        field.flaw = error.message();
    }
    field.images = std::make_shared<const ImageSet>(std::move(images));
}

double meanOfPixels(const ImageSet& images)
{
    std::vector<double> sums(images.names.size());
    parallelFor(std::ssize(sums), [&](std::int64_t index) {
        const Picture picture = readPicture(images.path(index), Decoding::Colours);
        const int colours = picture.channels >= 3 ? 3 : 1;
        std::int64_t sum = 0;
        for (std::int64_t pixel = 0; pixel < picture.height * picture.width; ++pixel)
            for (int channel = 0; channel < colours; ++channel)
                sum += picture.value(pixel * picture.channels + channel);
        sums[index] = double(sum) / colours / (picture.has16Bits ? 257 : 1);
    });
    double pixels = 0;
    for (const auto& [height, width] : images.sizes)
        pixels += double(height) * width;
    return std::reduce(sums.begin(), sums.end()) / pixels;
}

bool namesImages(const FieldSummary& column)
{
    const std::span some = std::span(column.names).first(std::min<std::size_t>(column.names.size(), 1000));
    return column.isText() && 2 * std::ranges::count_if(some, isImageName) > std::ssize(some);
}

void openImageColumn(FieldSummary& column, const Reading& reading, std::vector<Remark>& remarks)
{
    ImageSet images{.names = std::move(column.names)};
    for (std::string& name : images.names)
        std::ranges::replace(name, '\\', '/');
    images.folder = folderOf(images.names.front(), reading);
    const bool isMask = namesMasks(column.name) || std::ranges::count(reading.options.masks, column.name) > 0;
    column = {.name = column.name,
              .meaning = isMask ? FieldSummary::Meaning::Mask : FieldSummary::Meaning::Plain,
              .missing = column.missing,
              .firstMissing = column.firstMissing};
    const auto exists = [&](const std::string& name) {
        std::error_code absent;
        return fs::exists(images.folder / name, absent);
    };
    // A table of features often names the images that they were measured on.
    if (std::ranges::none_of(images.names, exists))
        column.idle = FieldSummary::Idle::Id;
    openImages(column, std::move(images), reading, remarks);
    if (!column.flaw.empty())
        column.flaw = NL_TR("Data", "{file}, column {column}: {cause} Paths start from the table's folder, or from the "
                                    "setting image_folder.")
                          .with("file", reading.location)
                          .with("column", column.name)
                          .with("cause", column.flaw);
    else if (column.missing > 0)
        column.flaw = column.firstMissing;
}

} // namespace netloom
