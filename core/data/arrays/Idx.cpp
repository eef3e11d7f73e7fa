#include "base/Text.h"
#include "data/InputFile.h"
#include "data/Numbers.h"
#include "data/Readers.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::size_t wordBytes = 4;

std::optional<ElementFormat> elementFormat(char code)
{
    using enum ElementFormat::Kind;
    static const std::map<char, std::pair<ElementFormat::Kind, std::size_t>> formats{
        {0x08, {Unsigned, 1}}, {0x09, {Signed, 1}}, {0x0B, {Signed, 2}},
        {0x0C, {Signed, 4}},   {0x0D, {Float, 4}},  {0x0E, {Float, 8}}};
    const auto found = formats.find(code);
    if (found == formats.end())
        return std::nullopt;
    return ElementFormat{.kind = found->second.first, .bytes = found->second.second, .bigEndian = true};
}

Tensor readArray(const std::string& path, const std::stop_token& stop)
{
    InputFile file(path, stop);
    const std::string magic = file.read(wordBytes);
    if (!looksLikeIdx(magic))
        throw Error(NL_TR("Data", "{file} is not an IDX file.").with("file", path));
    const ElementFormat format = *elementFormat(magic[2]);
    Sizes sizes(static_cast<unsigned char>(magic[3]));
    for (std::int64_t& size : sizes) {
        const std::string word = file.read(wordBytes);
        if (word.size() < wordBytes)
            throw Error(NL_TR("Data", "{file} is cut short within its header.").with("file", path));
        size = std::int64_t(readWord(word.data(), wordBytes, true));
    }
    const auto promised = std::size_t(storedBytes(sizes, format.bytes));
    const std::string bytes = file.read(promised + 1);
    if (bytes.size() != promised)
        throw Error((bytes.size() < promised
                         ? NL_TR("Data", "{file} is cut short: its header promises {sizes} values, but only {count} "
                                         "follow.")
                         : NL_TR("Data", "{file} holds more than the {sizes} values that its header promises."))
                        .with("file", path)
                        .with("sizes", crossed(sizes))
                        .with("count", bytes.size() / format.bytes));
    return decodeElements(bytes, format, sizes, dataTypeFor(format));
}

/// The name with the differences between spellings taken out: `train-images.idx3-ubyte.gz` gives `trainimages`.
std::string plainName(const fs::path& path)
{
    std::string name = lowerCase(path.filename().string());
    if (name.ends_with(".gz"))
        name.resize(name.rfind('.'));
    if (const auto at = name.rfind("idx");
        at != std::string::npos && at > name.rfind("label") + 1 && at > name.rfind("image") + 1)
        name.resize(at);
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_' || letter == '.'; });
    return name;
}

void addArray(Source& source, const std::string& name, Tensor values)
{
    const auto kind = values.type() == DataType::UInt8 ? FieldSummary::Kind::Bytes : FieldSummary::Kind::Numbers;
    source.add({.name = name, .kind = kind}, std::move(values));
}

} // namespace

bool looksLikeIdx(std::string_view start)
{
    return start.size() >= wordBytes && start[0] == 0 && start[1] == 0 && elementFormat(start[2]) && start[3] != 0;
}

std::optional<fs::path> idxLabelsFile(const fs::path& images)
{
    std::string wanted = plainName(images);
    const auto at = wanted.rfind("image");
    if (at == std::string::npos)
        return std::nullopt;
    wanted.replace(at, std::string_view("image").size(), "label");

    std::optional<fs::path> found;
    std::error_code failure;
    for (const auto& entry : fs::directory_iterator(images.has_parent_path() ? images.parent_path() : ".", failure))
        if (plainName(entry) == wanted && entry.is_regular_file(failure) && (!found || entry.path() < *found))
            found = entry;
    return found;
}

Source readIdx(const Reading& reading)
{
    const std::string& path = reading.location;
    Tensor images = readArray(path, reading.stop);
    if (images.sizes().size() == 1)
        throw Error(NL_TR("Data", "{file} holds only labels. Give the images file, and its labels are found beside it.")
                        .with("file", path));
    Source source{.summary = {.location = path, .format = "idx", .samples = images.sizes().front()}};
    addArray(source, "image", std::move(images));

    const auto labelsFile = idxLabelsFile(path);
    if (!labelsFile) {
        const Message flaw = NL_TR("Data", "{file} has no labels file beside it. That has the same name, with "
                                           "\"labels\" in place of \"images\".");
        source.add({.name = "label", .flaw = flaw.with("file", path)}, Tensor());
        return source;
    }
    Tensor labels = readArray(labelsFile->string(), reading.stop);
    if (labels.sizes().front() != source.summary.samples)
        throw Error(NL_TR_N("Data", "{file} holds %n image(s), but the number of labels in {labels} is {count}.")
                        .counted(source.summary.samples)
                        .with("file", path)
                        .with("labels", labelsFile->string())
                        .with("count", labels.sizes().front()));
    addArray(source, "label", std::move(labels));
    return source;
}

} // namespace netloom
