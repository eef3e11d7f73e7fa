#include "base/Files.h"
#include "base/Text.h"
#include "data/NameIndex.h"
#include "data/images/ImageSet.h"
#include "data/text/Unicode.h"

#include <numeric>
#include <set>

namespace fs = std::filesystem;

namespace netloom {
namespace {

using Names = std::vector<std::string>;

/// What systems and archivers leave behind.
bool isStray(const std::string& name)
{
    const std::string lower = lowerCase(name);
    return name.starts_with('.') || name == "__MACOSX" || name == "@eaDir" || lower == "thumbs.db" ||
           lower == "desktop.ini";
}

/// All that lies in a folder and below it, by paths from that folder, in order.
struct Listing {
    Names images;
    Names others;
    /// Directly within it.
    Names folders;

    Listing(const fs::path& root, const std::stop_token& stop)
    {
        std::set<fs::path> above;
        add(root, "", above, stop);
        for (Names* names : {&images, &others, &folders})
            std::ranges::sort(*names);
    }

private:
    void add(const fs::path& folder, const std::string& prefix, std::set<fs::path>& above, const std::stop_token& stop)
    {
        std::error_code failure;
        // A link may lead back to a folder above it.
        const auto [self, isNew] = above.insert(fs::canonical(folder, failure));
        if (!isNew)
            return;
        for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure)) {
            throwIfStopped(stop);
            const std::string name = entry->path().filename();
            if (isStray(name))
                continue;
            if (std::error_code unknown; !entry->is_directory(unknown)) {
                (isImageName(name) ? images : others).push_back(prefix + name);
                continue;
            }
            if (prefix.empty())
                folders.push_back(name);
            add(*entry, prefix + name + "/", above, stop);
        }
        if (failure)
            throw readError(folder, failure.value());
        above.erase(self);
    }
};

std::string topFolder(const std::string& path)
{
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

/// The path without its ending, and without a last word that marks it as a mask or an image.
std::pair<std::string, bool> stemAndMark(const std::string& path)
{
    std::string stem = path.substr(0, path.rfind('.'));
    const std::size_t gap = stem.find_last_of("_-./");
    const std::string word = gap == std::string::npos || stem[gap] == '/' ? "" : lowerCase(stem.substr(gap + 1));
    if (namesMasks(word) || word == "image" || word == "img")
        stem.resize(gap);
    return {stem, namesMasks(word)};
}

class FolderReader {
public:
    FolderReader(const fs::path& root, const Reading& reading)
        : m_root(root), m_reading(reading), m_source{.summary = {.location = reading.location, .format = "images"}}
    {
    }

    Source read(const Listing& listing) &&
    {
        if (!readPairs(listing))
            readClasses(listing);
        leaveOut(listing.others, NL_TR_N("Data", "%n file(s) (is|are) left out, not being PNG, JPEG or BMP: {names}."));
        return std::move(m_source);
    }

    Source readOne(const std::string& name) &&
    {
        addImages("image", {name});
        return std::move(m_source);
    }

private:
    void remark(const Message& text, bool isNotable = false)
    {
        m_source.summary.remarks.push_back({.text = text, .isNotable = isNotable});
    }

    void leaveOut(const Names& names, const Message& text)
    {
        if (!names.empty())
            remark(text.counted(std::ssize(names)).with("names", someNames(names)), true);
    }

    FieldSummary& addImages(const std::string& name, Names files, FieldSummary::Meaning meaning = {})
    {
        m_source.summary.samples = std::ssize(files);
        Tensor indices(DataType::Int32, {std::ssize(files)});
        std::iota(indices.values<std::int32_t>().begin(), indices.values<std::int32_t>().end(), 0);
        FieldSummary field{.name = name, .meaning = meaning};
        openImages(field, {.folder = m_root, .names = std::move(files)}, m_reading, m_source.summary.remarks);
        m_source.addSummarised(std::move(field), std::make_shared<const Tensor>(std::move(indices)));
        return m_source.summary.fields.back();
    }

    void readClasses(const Listing& listing)
    {
        Names inClasses;
        Names loose;
        for (const std::string& image : listing.images)
            (topFolder(image).empty() ? loose : inClasses).push_back(image);
        if (inClasses.empty()) {
            addImages("image", loose);
            remark(NL_TR("Data", "The images have no labels. For classes, put each class in a folder of its own."));
            return;
        }
        NameIndex classes;
        Tensor labels(DataType::Int32, {std::ssize(inClasses)});
        std::set<std::string> used;
        for (std::size_t index = 0; index < inClasses.size(); ++index)
            labels.values<std::int32_t>()[index] =
                classes.indexOf(tidied(*used.insert(topFolder(inClasses[index])).first));
        addImages("image", std::move(inClasses));
        m_source.add({.name = "label", .kind = FieldSummary::Kind::Text, .names = classes.takeNames()},
                     std::move(labels));
        remark(NL_TR("Data", "Each folder is a class."));
        leaveOut(loose, NL_TR_N("Data", "%n image(s) (is|are) left out, being in no class's folder: {names}."));
        Names empty;
        std::ranges::set_difference(listing.folders, used, std::back_inserter(empty));
        leaveOut(empty, NL_TR_N("Data", "%n folder(s) (is|are) left out, having no images: {names}."));
    }

    /// Masks lie in a folder of their own, or beside their images with a mark in their names.
    bool readPairs(const Listing& listing)
    {
        static const std::set<std::string> imageFolders{"image",      "images", "img",   "imgs",
                                                        "jpegimages", "photos", "inputs"};
        const auto imageFolder =
            std::ranges::find_if(listing.folders, [](auto& name) { return imageFolders.contains(looseName(name)); });
        const auto maskFolder = std::ranges::find_if(listing.folders, namesMasks);
        const bool inFolders = imageFolder != listing.folders.end() && maskFolder != listing.folders.end();
        std::map<std::string, Names> images;
        std::map<std::string, Names> masks;
        Names unpaired;
        for (const std::string& path : listing.images) {
            const std::string top = topFolder(path);
            const auto [stem, isMarked] = stemAndMark(inFolders ? path.substr(top.size()) : path);
            if (inFolders && top != *imageFolder && top != *maskFolder)
                unpaired.push_back(path);
            else
                ((inFolders ? top == *maskFolder : isMarked) ? masks : images)[stem].push_back(path);
        }
        const auto paired =
            std::ranges::count_if(images, [&](const auto& entry) { return masks.contains(entry.first); });
        if (images.empty() || masks.empty() || (!inFolders && 2 * paired < std::ssize(images)))
            return false;

        Names imageFiles;
        Names maskFiles;
        Message flaw;
        for (const auto& [stem, files] : images) {
            const Names own = masks.contains(stem) ? masks.extract(stem).mapped() : Names();
            if (own.size() != 1 && flaw.empty())
                flaw = NL_TR_N("Data", "{file} has %n mask(s), but needs one, of the same name.")
                           .counted(std::ssize(own))
                           .with("file", (m_root / files.front()).string());
            imageFiles.insert(imageFiles.end(), files.begin(), files.end());
            maskFiles.insert(maskFiles.end(), files.size(), own.empty() ? "" : own.front());
        }
        for (const auto& [stem, files] : masks)
            unpaired.insert(unpaired.end(), files.begin(), files.end());
        const auto pictures = addImages("image", std::move(imageFiles)).images;
        FieldSummary& labels = addImages("label", std::move(maskFiles), FieldSummary::Meaning::Mask);
        labels.flaw = !flaw.empty()          ? flaw
                      : !labels.flaw.empty() ? labels.flaw
                                             : checkProportions(*pictures, *labels.images);
        remark(NL_TR("Data", "Each image has the mask of the same name as its label."));
        if (labels.flaw.empty() && pictures->turned != labels.images->turned)
            remark(NL_TR("Data", "EXIF data turns some images but not their masks, which must have been drawn on the "
                                 "upright images."),
                   true);
        leaveOut(unpaired, NL_TR_N("Data", "%n image(s) (is|are) left out, being part of no pair: {names}."));
        return true;
    }

    /// A mask may be a smaller copy, but one of another shape cannot line up with its image.
    static Message checkProportions(const ImageSet& images, const ImageSet& masks)
    {
        constexpr double tolerance = 0.05;
        for (std::size_t index = 0; index < images.sizes.size(); ++index) {
            const auto [height, width] = images.sizes[index];
            const auto [maskHeight, maskWidth] = masks.sizes[index];
            if (std::abs(double(height) * maskWidth / (double(width) * maskHeight) - 1) > tolerance)
                return NL_TR("Data",
                             "The mask {file} is {sizes}, but its image is {imageSizes}, which is another shape.")
                    .with("file", masks.path(std::int64_t(index)))
                    .with("sizes", crossed(Sizes{maskHeight, maskWidth}))
                    .with("imageSizes", crossed(Sizes{height, width}));
        }
        return {};
    }

    fs::path m_root;
    const Reading& m_reading;
    Source m_source;
};

} // namespace

std::optional<fs::path> splitFolder(const fs::path& folder, std::string_view split)
{
    static const std::map<std::string, std::string_view> splits{
        {"train", "train"},           {"training", "train"}, {"val", "validation"}, {"valid", "validation"},
        {"validation", "validation"}, {"test", "test"},      {"testing", "test"}};
    std::map<std::string_view, fs::path> found;
    std::size_t others = 0;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure)) {
        const std::string name = lowerCase(entry->path().filename().string());
        if (std::error_code unknown; isStray(entry->path().filename()) || !entry->is_directory(unknown))
            continue;
        if (splits.contains(name))
            found.emplace(splits.at(name), *entry);
        else
            ++others;
    }
    // Beside bus and car, a folder called train is a class.
    const bool isSplit = found.contains("train") && (found.size() > 1 || others == 0);
    return isSplit && found.contains(split) ? std::optional(found[split]) : std::nullopt;
}

Source readFolder(const Reading& reading)
{
    const auto training = splitFolder(reading.location, "train");
    const fs::path root = training.value_or(reading.location);
    const Listing listing(root, reading.stop);
    std::vector<fs::path> arrays;
    for (const std::string& name : listing.others)
        if (topFolder(name).empty() && lowerCase(name).ends_with(".npy"))
            arrays.push_back(root / name);
    if (listing.images.empty() && arrays.empty())
        throw reading.error(listing.others.empty()
                                ? NL_TR("Data", "{file} is a folder that holds no files.")
                                : NL_TR("Data", "{file} is a folder with no PNG, JPEG, BMP or NPY files, only {names}.")
                                      .with("names", someNames(listing.others)));
    Source source = listing.images.empty() ? readNpyFiles(arrays, reading) : FolderReader(root, reading).read(listing);
    if (training)
        source.summary.remarks.insert(
            source.summary.remarks.begin(),
            {.text = NL_TR("Data", "It holds a folder for each split, and only {folder} is read.")
                         .with("folder", training->filename().string()),
             .isNotable = true});
    return source;
}

Source readSingleImage(const Reading& reading)
{
    const fs::path file = reading.location;
    return FolderReader(file.parent_path(), reading).readOne(file.filename());
}

} // namespace netloom
