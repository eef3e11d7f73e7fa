#include "base/Text.h"
#include "data/Padding.h"
#include "data/readers/InputFile.h"
#include "data/readers/Readers.h"

#include <zip.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace netloom {
namespace {

constexpr std::string_view arraySuffix = ".npy";

struct ArrayHeader {
    /// NumPy's type string, such as `<f4`: byte order, kind and width.
    std::string type;
    std::size_t width = 0;
    bool fortranOrder = false;
    Sizes sizes;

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

void appendUtf8(std::string& text, std::uint64_t point)
{
    const int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    text += char(following == 0 ? point : (0xFF80 >> following) | point >> (6 * following));
    for (int index = following; index-- > 0;)
        text += char(0x80 | (point >> (6 * index) & 0x3F));
}

Tensor decodeTexts(std::string_view bytes, const ArrayHeader& header, FieldSummary& field)
{
    Tensor indices(DataType::Int32, header.sizes);
    NameIndex names;
    for (std::int32_t& index : indices.values<std::int32_t>()) {
        std::string text(header.kind() == 'S' ? bytes.substr(0, header.width) : "");
        for (std::size_t at = 0; header.kind() == 'U' && at < header.width; ++at)
            appendUtf8(text, readWord(&bytes[4 * at], 4, header.bigEndian()));
        text.resize(text.find_last_not_of('\0') + 1);
        index = names.indexOf(text);
        bytes.remove_prefix(header.elementBytes());
    }
    field.kind = FieldSummary::Kind::Text;
    field.names = names.takeNames();
    return indices;
}

struct Array {
    FieldSummary field;
    Tensor values;

    std::int64_t samples() const { return values.sizes().empty() ? 0 : values.sizes().front(); }
};

/// Reads one `.npy` member of the archive.
class ArrayReader {
public:
    ArrayReader(zip_t* archive, zip_uint64_t index, std::string path, std::string name, std::stop_token stop)
        : m_path(std::move(path)), m_name(std::move(name)), m_stop(std::move(stop)),
          m_file(zip_fopen_index(archive, index, 0), zip_fclose)
    {
        if (!m_file)
            throw unpackingError(zip_strerror(archive));
    }

    Array readArray() const
    {
        ArrayHeader header = readHeader();
        const auto format = numberFormat(header);
        if (!format && ((header.kind() != 'U' && header.kind() != 'S') || header.width == 0))
            throw error(NL_TR("Data", "{file}: the array {field} has the type {type}, which is neither real numbers "
                                      "nor text.")
                            .with("type", header.type));
        const auto promised = std::size_t(storedBytes(header.sizes, header.elementBytes()));
        // Reading on to the end also has the checksum tested.
        const std::string bytes = read(promised + 1);
        if (bytes.size() != promised)
            throw error(NL_TR("Data", "{file}: the array {field} does not hold the {sizes} values that its header "
                                      "promises.")
                            .with("sizes", crossed(header.sizes)));

        if (header.fortranOrder)
            std::ranges::reverse(header.sizes);
        Array array{.field = {.name = m_name}};
        array.values = format ? decodeElements(bytes, *format, header.sizes, dataTypeFor(*format))
                              : decodeTexts(bytes, header, array.field);
        if (header.kind() == 'u' && header.width == 1)
            array.field.kind = FieldSummary::Kind::Bytes;
        if (header.fortranOrder && promised > 0) {
            std::vector<std::size_t> reversed(header.sizes.size());
            std::iota(reversed.rbegin(), reversed.rend(), 0);
            array.values = array.values.permuted(reversed);
        }
        return array;
    }

private:
    Error error(const Message& message) const { return Error(message.with("file", m_path).with("field", m_name)); }
    Error badHeader() const { return error(NL_TR("Data", "{file}: the array {field} has a damaged header.")); }
    Error unpackingError(const char* cause) const
    {
        return error(NL_TR("Data", "{file}: the array {field} cannot be unpacked: {cause}.").with("cause", cause));
    }

    std::string read(std::size_t count) const
    {
        return readUpTo(count, m_stop, [&](char* buffer, unsigned size) {
            const zip_int64_t got = zip_fread(m_file.get(), buffer, size);
            if (got < 0)
                throw unpackingError(zip_file_strerror(m_file.get()));
            return std::size_t(got);
        });
    }

    std::string readHeaderPart(std::size_t count) const
    {
        constexpr std::size_t longestHeader = 1 << 20;
        std::string bytes = read(std::min(count, longestHeader));
        if (bytes.size() != count)
            throw badHeader();
        return bytes;
    }

    ArrayHeader readHeader() const
    {
        if (readHeaderPart(6) != "\x93NUMPY")
            throw badHeader();
        const std::size_t lengthBytes = readHeaderPart(2).front() == 1 ? 2 : 4;
        const std::string text = readHeaderPart(readWord(readHeaderPart(lengthBytes).data(), lengthBytes));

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
                .sizes = *sizes};
    }

    std::string m_path;
    std::string m_name;
    std::stop_token m_stop;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
};

std::vector<Array> readArrays(const std::string& path, const std::stop_token& stop)
{
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive)
        throw Error(NL_TR("Data", "{file} is not a whole NPZ archive: it is cut short, damaged or of another format.")
                        .with("file", path));
    std::vector<Array> arrays;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const char* member = zip_get_name(archive.get(), index, 0);
        const std::string name = member ? member : "";
        if (name.ends_with(arraySuffix) && !name.starts_with("__MACOSX/"))
            arrays.push_back(
                ArrayReader(archive.get(), index, path, name.substr(0, name.rfind('.')), stop).readArray());
    }
    if (arrays.empty())
        throw Error(NL_TR("Data", "{file} is a zip archive with no NumPy arrays. If it is a spreadsheet, save it as "
                                  "CSV.")
                        .with("file", path));
    return arrays;
}

} // namespace

Source readNpz(const std::string& path, const std::stop_token& stop)
{
    std::vector<Array> arrays = readArrays(path, stop);
    // Archives often hold small extras, such as a list of class names. The largest array has the samples.
    const Array& largest =
        *std::ranges::max_element(arrays, {}, [](const Array& one) { return one.values.elements(); });
    const std::string largestName = largest.field.name;
    Source source{.summary = {.location = path, .samples = largest.samples()}};
    for (Array& array : arrays) {
        if (array.samples() != source.summary.samples)
            array.field.flaw = NL_TR_N("Data", "{file}: the array {field} has %n sample(s), but {other} has {count}.")
                                   .counted(array.samples())
                                   .with("file", path)
                                   .with("field", array.field.name)
                                   .with("other", largestName)
                                   .with("count", source.summary.samples);
        source.add(std::move(array.field), std::move(array.values));
    }
    notePadding(source);
    return source;
}

} // namespace netloom
