#include "base/Text.h"
#include "data/NameIndex.h"
#include "data/ZipFile.h"
#include "data/arrays/Arrays.h"
#include "data/text/Unicode.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::string_view arraySuffix = ".npy";

struct ArrayHeader {
    /// NumPy's type string, such as `<f4`: byte order, kind and width.
    std::string type;
    std::size_t width = 0;
    bool fortranOrder = false;
    Sizes sizes;
    /// Where the elements start.
    std::int64_t offset = 0;

    char kind() const { return type[1]; }
    bool bigEndian() const { return type[0] == '>'; }
    std::size_t elementBytes() const { return kind() == 'U' ? 4 * width : width; }
};

/// What follows `'key':` in the Python dictionary of a header.
std::string_view afterKey(std::string_view header, const std::string& key)
{
    const auto colon = header.find(':', header.find("'" + key + "'"));
    const auto start = colon == std::string::npos ? colon : header.find_first_not_of(' ', colon + 1);
    return start == std::string::npos ? std::string_view() : header.substr(start);
}

std::optional<Sizes> parseSizes(std::string_view tuple)
{
    if (!tuple.starts_with('('))
        return std::nullopt;
    Sizes sizes;
    // Python 2 wrote an L after long integers.
    for (std::size_t at = 1; (at = tuple.find_first_not_of(", L", at)) != std::string::npos;) {
        if (tuple[at] == ')')
            return sizes;
        const auto [end, failure] = std::from_chars(&tuple[at], tuple.data() + tuple.size(), sizes.emplace_back());
        if (failure != std::errc() || sizes.back() < 0)
            break;
        at = end - tuple.data();
    }
    return std::nullopt;
}

std::optional<ElementFormat> numberFormat(const ArrayHeader& header)
{
    using enum ElementFormat::Kind;
    const std::size_t width = header.width;
    const bool isFloat = header.kind() == 'f';
    if (std::string_view("biuf").find(header.kind()) == std::string::npos ||
        (width != 2 && width != 4 && width != 8 && (width != 1 || isFloat)))
        return std::nullopt;
    const ElementFormat::Kind integer = header.kind() == 'i' ? Signed : Unsigned;
    return ElementFormat{.kind = isFloat ? Float : integer, .bytes = width, .bigEndian = header.bigEndian()};
}

Tensor decodeTexts(std::string_view bytes, const ArrayHeader& header, FieldSummary& field)
{
    Tensor indices(DataType::Int32,
                   header.fortranOrder ? Sizes(header.sizes.rbegin(), header.sizes.rend()) : header.sizes);
    NameIndex names;
    for (std::int32_t& index : indices.values<std::int32_t>()) {
        std::string text(header.kind() == 'S' ? bytes.substr(0, header.width) : "");
        for (std::size_t at = 0; header.kind() == 'U' && at < header.width; ++at)
            appendUtf8(text, std::uint32_t(readWord(&bytes[4 * at], 4, header.bigEndian())));
        text.resize(text.find_last_not_of('\0') + 1);
        index = names.indexOf(text);
        bytes.remove_prefix(header.elementBytes());
    }
    field.kind = FieldSummary::Kind::Text;
    field.names = names.takeNames();
    if (!header.fortranOrder || indices.elements() == 0)
        return indices;
    std::vector<std::size_t> reversed(header.sizes.size());
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    return indices.permuted(reversed);
}

/// Opens one `.npy` file, or one member of an archive.
class ArrayReader {
public:
    ArrayReader(std::shared_ptr<const ByteSource> bytes, std::string path, std::string name)
        : m_bytes(std::move(bytes)), m_path(std::move(path)), m_name(std::move(name))
    {
    }

    Array open() const
    {
        const ArrayHeader header = readHeader();
        const auto format = numberFormat(header);
        if (!format && ((header.kind() != 'U' && header.kind() != 'S') || header.width == 0))
            throw error(NL_TR("Data", "{file}: the array {field} has the type {type}, which is neither real numbers "
                                      "nor text.")
                            .with("type", header.type));
        const std::int64_t promised = storedBytes(header.sizes, header.elementBytes());
        if (m_bytes->size() - header.offset != promised)
            throw error(NL_TR("Data", "{file}: the array {field} does not hold the {sizes} values that its header "
                                      "promises.")
                            .with("sizes", crossed(header.sizes)));
        // An axis of 0 lets the others claim any size.
        if (promised == 0 && !header.sizes.empty() && std::ranges::max(header.sizes) > INT32_MAX)
            throw badHeader();

        Array array{.field = {.name = m_name}};
        if (header.kind() == 'u' && header.width == 1)
            array.field.kind = FieldSummary::Kind::Bytes;
        if (format)
            array.store = storeInBytes(m_bytes, {.offset = header.offset,
                                                 .format = *format,
                                                 .sizes = header.sizes,
                                                 .isColumnMajor = header.fortranOrder && promised > 0});
        else
            array.store = storeInMemory(std::make_shared<const Tensor>(
                decodeTexts(m_bytes->text(header.offset, promised), header, array.field)));
        return array;
    }

private:
    Error error(const Message& message) const { return Error(message.with("file", m_path).with("field", m_name)); }
    Error badHeader() const { return error(NL_TR("Data", "{file}: the array {field} has a damaged header.")); }

    ArrayHeader readHeader() const
    {
        std::int64_t offset = 0;
        const auto take = [&](std::uint64_t count) {
            constexpr std::uint64_t longestHeader = 1 << 20;
            std::string bytes = m_bytes->text(offset, std::int64_t(std::min(count, longestHeader)));
            if (bytes.size() != count)
                throw badHeader();
            offset += std::ssize(bytes);
            return bytes;
        };
        const std::string magic = take(6);
        if (magic.starts_with("\x1F\x8B"))
            throw error(NL_TR("Data", "{file} is a gzipped NumPy array. Unpack it, or save it as NPZ."));
        if (magic != "\x93NUMPY")
            throw badHeader();
        const std::size_t lengthBytes = take(2).front() == 1 ? 2 : 4;
        const std::string text = take(readWord(take(lengthBytes).data(), lengthBytes));

        const std::string_view type = afterKey(text, "descr");
        if (type.starts_with("'|O") || type.starts_with('['))
            throw error(NL_TR("Data", "{file}: the array {field} holds Python objects or records. Save it as a plain "
                                      "array of numbers or texts."));
        const auto sizes = parseSizes(afterKey(text, "shape"));
        const auto typeEnd = type.find('\'', 1);
        if (!sizes || typeEnd == std::string::npos || typeEnd < 3)
            throw badHeader();
        std::uint16_t width = 0;
        std::from_chars(&type[3], &type[typeEnd], width);
        return {.type = std::string(type.substr(1, typeEnd - 1)),
                .width = width,
                .fortranOrder = afterKey(text, "fortran_order").starts_with("True"),
                .sizes = *sizes,
                .offset = offset};
    }

    std::shared_ptr<const ByteSource> m_bytes;
    std::string m_path;
    std::string m_name;
};

Array openFile(const fs::path& path, const std::string& name)
{
    return ArrayReader(std::make_shared<const FileBytes>(path), path, name).open();
}

} // namespace

std::optional<fs::path> npyLabelsFile(const fs::path& samples)
{
    const std::string stem = samples.stem();
    if (lowerCase(samples.extension().string()) != arraySuffix)
        return std::nullopt;
    for (std::size_t start = 0; start < stem.size();) {
        const std::size_t end = std::min(stem.find_first_of("_-. ", start), stem.size());
        const std::string word = lowerCase(stem.substr(start, end - start));
        if (word == "x" || word == "data" || word == "images" || word == "features" || word == "inputs")
            for (const char* labels : {"y", "Y", "labels", "label", "targets"}) {
                fs::path file = samples.parent_path() /
                                (stem.substr(0, start) + labels + stem.substr(end) + samples.extension().string());
                if (std::error_code absent; fs::is_regular_file(file, absent))
                    return file;
            }
        start = end + 1;
    }
    return std::nullopt;
}

Source readNpy(const Reading& reading)
{
    std::vector arrays{openFile(reading.location, fs::path(reading.location).stem())};
    const auto labels = arrays.front().field.name == "label" ? std::nullopt : npyLabelsFile(reading.location);
    if (labels)
        arrays.push_back(openFile(*labels, "label"));
    Source source = sourceOfArrays(std::move(arrays), "npy", reading);
    if (labels)
        source.summary.remarks.push_back(
            {.text = NL_TR("Data", "The labels come from {labels}.").with("labels", labels->filename().string()),
             .field = "label"});
    return source;
}

Source readNpyFiles(std::span<const fs::path> files, const Reading& reading)
{
    std::vector<Array> arrays;
    for (const fs::path& file : files)
        arrays.push_back(openFile(file, file.stem()));
    return sourceOfArrays(std::move(arrays), "npy", reading);
}

Source readNpz(const Reading& reading)
{
    const ZipFile archive(reading.location);
    std::vector<Array> arrays;
    for (const std::string& name : archive.names())
        if (const auto member = archive.member(name);
            member && name.ends_with(arraySuffix) && !name.starts_with("__MACOSX/"))
            arrays.push_back(ArrayReader(member, reading.location, name.substr(0, name.rfind('.'))).open());
    if (arrays.empty())
        throw reading.error(NL_TR("Data", "{file} is a zip archive with no NumPy arrays. Unpack it, and give the file "
                                          "or folder that it holds."));
    return sourceOfArrays(std::move(arrays), "npz", reading);
}

} // namespace netloom
