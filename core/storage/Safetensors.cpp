#include "storage/Safetensors.h"

#include "base/Files.h"
#include "base/Json.h"
#include "data/Numbers.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr const char* metadataKey = "__metadata__";
constexpr std::size_t lengthBytes = 8;
constexpr std::uint64_t longestHeader = 100'000'000;

struct StoredType {
    std::string_view name;
    ElementFormat format;
    /// The type of tensor that is written this way, if any.
    std::optional<DataType> native;
};

using enum ElementFormat::Kind;
constexpr std::array<StoredType, 13> storedTypes{{
    {"F32", {Float, 4}, DataType::Float32},
    {"F64", {Float, 8}, DataType::Float64},
    {"F16", {Float, 2}},
    {"BF16", {BrainFloat, 2}},
    {"I64", {Signed, 8}, DataType::Int64},
    {"I32", {Signed, 4}, DataType::Int32},
    {"I16", {Signed, 2}},
    {"I8", {Signed, 1}},
    {"U64", {Unsigned, 8}},
    {"U32", {Unsigned, 4}},
    {"U16", {Unsigned, 2}},
    {"U8", {Unsigned, 1}, DataType::UInt8},
    {"BOOL", {Unsigned, 1}},
}};

struct Entry {
    std::string name;
    ElementFormat format;
    Sizes sizes;
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

/// An open file whose header has been checked against its size.
class WeightsFile {
public:
    explicit WeightsFile(const fs::path& path) : m_path(path), m_file(path, std::ios::binary)
    {
        if (!m_file)
            throw readError(path, errno);
        std::error_code failure;
        const std::uint64_t size = fs::file_size(path, failure);
        if (failure)
            throw readError(path, failure.value());
        const std::uint64_t length = size < lengthBytes ? 0 : readWord(read(lengthBytes).data(), lengthBytes);
        if (length == 0 || length > longestHeader || m_file.peek() != '{')
            throw error(NL_TR("Weights", "{file} is not a safetensors file."));
        if (length > size - lengthBytes)
            throw error(NL_TR("Weights", "{file} is cut short within its header."));

        const Value header = parseJson(read(length), path.string());
        for (const auto& [name, description] : header.members())
            if (name != metadataKey)
                m_entries.push_back(entryOf(name, description));
        m_metadata = header[metadataKey];
        checkPlaces(std::int64_t(size - lengthBytes - length));
    }

    /// In file order, with no gaps between them.
    const std::vector<Entry>& entries() const { return m_entries; }
    const Value& metadata() const { return m_metadata; }

    std::string read(std::size_t count)
    {
        std::string bytes(count, '\0');
        if (!m_file.read(bytes.data(), std::streamsize(count)))
            throw readError(m_path, EIO);
        return bytes;
    }

private:
    Error error(const Message& message, std::string_view tensor = {}) const
    {
        return Error(message.with("file", m_path.string()).with("tensor", tensor));
    }

    Entry entryOf(const std::string& name, const Value& description) const
    {
        const auto type = std::ranges::find(storedTypes, description["dtype"].text(), &StoredType::name);
        if (type == storedTypes.end())
            throw error(NL_TR("Weights", "{file}: the tensor {tensor} has the unknown type \"{type}\".")
                            .with("type", description["dtype"].text()),
                        name);
        const auto counts = [&](std::string_view key) {
            Sizes numbers;
            for (const Value& item : description[key].items())
                numbers.push_back(item.isInteger() ? item.integer() : -1);
            return numbers;
        };
        const Sizes sizes = counts("shape");
        const Sizes offsets = counts("data_offsets");
        const auto negative = [](std::int64_t number) { return number < 0; };
        if (!description["shape"].isArray() || offsets.size() != 2 || std::ranges::any_of(sizes, negative) ||
            std::ranges::any_of(offsets, negative) || offsets[1] - offsets[0] != storedBytes(sizes, type->format.bytes))
            throw error(NL_TR("Weights", "{file}: the shape and offsets of the tensor {tensor} do not agree."), name);
        return {.name = name, .format = type->format, .sizes = sizes, .begin = offsets[0], .end = offsets[1]};
    }

    void checkPlaces(std::int64_t dataBytes)
    {
        std::ranges::sort(m_entries, {}, [](const Entry& entry) { return std::pair(entry.begin, entry.end); });
        std::int64_t reached = 0;
        for (const Entry& entry : m_entries) {
            if (entry.end > dataBytes)
                throw error(NL_TR("Weights", "{file} is cut short within the tensor {tensor}."), entry.name);
            if (entry.begin != reached)
                throw error(
                    NL_TR("Weights", "{file}: the tensor {tensor} does not start where the one before it ends."),
                    entry.name);
            reached = entry.end;
        }
    }

    fs::path m_path;
    std::ifstream m_file;
    std::vector<Entry> m_entries;
    Value m_metadata;
};

} // namespace

WeightsHeader readWeightsHeader(const fs::path& path)
{
    const WeightsFile file(path);
    WeightsHeader header;
    for (const Entry& entry : file.entries())
        header.emplace(entry.name, entry.sizes);
    return header;
}

Value readWeightsMetadata(const fs::path& path)
{
    return WeightsFile(path).metadata();
}

Weights readWeights(const fs::path& path)
{
    WeightsFile file(path);
    Weights weights;
    for (const Entry& entry : file.entries()) {
        const bool isFloat = entry.format.kind == Float || entry.format.kind == BrainFloat;
        weights.emplace(entry.name, decodeElements(file.read(entry.end - entry.begin), entry.format, entry.sizes,
                                                   isFloat ? DataType::Float32 : DataType::Int64));
    }
    return weights;
}

std::string weightsBytes(const Weights& weights, Value metadata)
{
    // The widest elements go first, so that every tensor is aligned for readers that map the file.
    std::vector<const Weights::value_type*> order;
    for (const auto& named : weights)
        order.push_back(&named);
    std::ranges::stable_sort(order, std::greater(), [](const auto* named) { return byteSize(named->second.type()); });

    metadata.set("format", "pt");
    Value::Object header{{metadataKey, std::move(metadata)}};
    std::size_t reached = 0;
    for (const auto* named : order) {
        const Tensor& tensor = named->second;
        const std::size_t end = reached + tensor.bytes().size();
        const auto type = std::ranges::find(storedTypes, std::optional(tensor.type()), &StoredType::native);
        header.push_back({named->first, Value::object({{"dtype", type->name},
                                                       {"shape", Value::arrayOf(tensor.sizes())},
                                                       {"data_offsets", Value::array({reached, end})}})});
        reached = end;
    }
    std::string text = toJson(header);
    text.append((lengthBytes - text.size() % lengthBytes) % lengthBytes, ' ');

    const std::uint64_t length = text.size();
    std::string bytes(reinterpret_cast<const char*>(&length), lengthBytes);
    bytes.reserve(lengthBytes + length + reached);
    bytes += text;
    for (const auto* named : order)
        bytes.append(reinterpret_cast<const char*>(named->second.bytes().data()), named->second.bytes().size());
    return bytes;
}

void writeWeights(const fs::path& path, const Weights& weights)
{
    writeFile(path, weightsBytes(weights, {}));
}

} // namespace netloom
