#include "base/Files.h"
#include "base/Text.h"
#include "data/Limits.h"
#include "data/NameIndex.h"
#include "data/arrays/Arrays.h"
#include "data/arrays/Hdf5Trial.h"
#include "data/text/Unicode.h"

#include <array>
#include <fstream>

namespace fs = std::filesystem;

namespace netloom {
namespace {

using hdf5::Handle;
using hdf5::LibraryLock;

/// With the library's words for the innermost cause of its last failure.
Error failure(const fs::path& file)
{
    std::string cause = "damaged";
    H5Ewalk2(
        H5E_DEFAULT, H5E_WALK_DOWNWARD,
        [](unsigned, const H5E_error2_t* error, void* text) {
            // Where it looked for a missing filter says less than the filter's name, which comes before.
            if (error->desc && !std::string_view(error->func_name).starts_with("H5PL"))
                *static_cast<std::string*>(text) = error->desc;
            return herr_t(0);
        },
        &cause);
    return Error(
        NL_TR("Data", "{file} cannot be read as HDF5: {cause}.").with("file", file.string()).with("cause", cause));
}

hid_t checked(hid_t result, const fs::path& file)
{
    if (result < 0)
        throw failure(file);
    return result;
}

hid_t readingAccess()
{
    const hid_t access = H5Pcreate(H5P_FILE_ACCESS);
    // Network file systems often have no locks, and a reader needs none.
    H5Pset_file_locking(access, false, true);
    return access;
}

hid_t openFile(const fs::path& file)
{
    const Handle access = readingAccess();
    return checked(H5Fopen(file.c_str(), H5F_ACC_RDONLY, access), file);
}

/// A list may name more files than a process may have open.
class OpenDatasets {
public:
    ~OpenDatasets()
    {
        const LibraryLock lock;
        m_open.clear();
    }

    hid_t find(const fs::path& file, const std::string& name)
    {
        constexpr std::size_t mostOpen = 64;
        const std::pair key(file.string(), name);
        if (const auto found = m_open.find(key); found != m_open.end())
            return found->second;
        if (m_open.size() == mostOpen)
            m_open.erase(m_open.begin());
        const Handle opened = openFile(file);
        return m_open.try_emplace(key, checked(H5Dopen2(opened, name.c_str(), H5P_DEFAULT), file)).first->second;
    }

private:
    std::map<std::pair<std::string, std::string>, Handle> m_open;
};

/// What a file says of one of its arrays.
struct Stored {
    fs::path file;
    std::string name;
    Sizes sizes;
    /// Absent for texts.
    std::optional<DataType> type;
    bool isBytes = false;
    std::int64_t bytes = 0;
    /// The samples in one chunk, or 0 where any one sample is quick to read.
    std::int64_t chunkSamples = 0;
};

class Hdf5Store : public ArrayStore {
public:
    Hdf5Store(const Stored& stored, DataType type, std::shared_ptr<OpenDatasets> open)
        : ArrayStore(type, stored.sizes), m_stored(stored), m_open(std::move(open))
    {
    }

    void readInto(std::int64_t first, std::int64_t count, std::byte* to) const override
    {
        const LibraryLock lock;
        const hid_t dataset = m_open->find(m_stored.file, m_stored.name);
        std::vector<hsize_t> counts(sizes().begin(), sizes().end());
        std::vector<hsize_t> starts(counts.size());
        const Handle part = H5Dget_space(dataset);
        if (H5Sget_simple_extent_ndims(part) != std::ssize(counts))
            throw failure(m_stored.file);
        if (!counts.empty()) {
            starts.front() = first;
            counts.front() = count;
            checked(H5Sselect_hyperslab(part, H5S_SELECT_SET, starts.data(), nullptr, counts.data(), nullptr),
                    m_stored.file);
        }
        const Handle memory = H5Screate_simple(int(counts.size()), counts.data(), nullptr);
        const hid_t element = type() == DataType::UInt8     ? H5T_NATIVE_UINT8
                              : type() == DataType::Int32   ? H5T_NATIVE_INT32
                              : type() == DataType::Float32 ? H5T_NATIVE_FLOAT
                                                            : H5T_NATIVE_DOUBLE;
        checked(H5Dread(dataset, element, memory, part, H5P_DEFAULT, to), m_stored.file);
    }
    bool isSequential() const override { return m_stored.chunkSamples > 0; }
    /// Whole chunks, so that none is unpacked twice, as far as memory allows.
    std::int64_t runSamples() const override
    {
        const std::int64_t usual = ArrayStore::runSamples();
        const std::int64_t chunk = std::max<std::int64_t>(m_stored.chunkSamples, 1);
        const std::int64_t room = m_roomBytes / std::max<std::int64_t>(sampleBytes(), 1);
        return std::max(usual / chunk * chunk, std::min(chunk, std::max(usual, room)));
    }

private:
    Stored m_stored;
    std::shared_ptr<OpenDatasets> m_open;
    std::int64_t m_roomBytes = usualArrayBytes();
};

/// Nothing if it holds neither numbers nor texts, or if its values lie in other files.
std::optional<Stored> describe(hid_t dataset, const fs::path& file, const std::string& name)
{
    const Handle type = checked(H5Dget_type(dataset), file);
    const Handle space = checked(H5Dget_space(dataset), file);
    const Handle creation = checked(H5Dget_create_plist(dataset), file);
    if (H5Pget_external_count(creation) != 0 || H5Pget_layout(creation) == H5D_VIRTUAL ||
        H5Sget_simple_extent_type(space) == H5S_NULL)
        return std::nullopt;
    Stored stored{.file = file, .name = name};
    std::array<hsize_t, H5S_MAX_RANK> sizes{};
    const auto rank = int(checked(H5Sget_simple_extent_dims(space, sizes.data(), nullptr), file));
    for (const hsize_t size : std::span(sizes).first(rank))
        stored.sizes.push_back(std::int64_t(std::min<hsize_t>(size, mostElements)));

    const H5T_class_t kind = H5Tget_class(type);
    const std::size_t width = H5Tget_size(type);
    stored.bytes = storedBytes(stored.sizes, width);
    using enum ElementFormat::Kind;
    if (kind == H5T_INTEGER || kind == H5T_ENUM)
        stored.type = dataTypeFor({.kind = H5Tget_sign(type) == H5T_SGN_NONE ? Unsigned : Signed, .bytes = width});
    else if (kind == H5T_FLOAT)
        stored.type = DataType::Float32;
    else if (kind != H5T_STRING)
        return std::nullopt;
    stored.isBytes = kind == H5T_INTEGER && stored.type == DataType::UInt8;

    if (H5Pget_layout(creation) == H5D_CHUNKED && H5Pget_chunk(creation, H5S_MAX_RANK, sizes.data()) == rank &&
        rank > 0 && sizes.front() > 1)
        stored.chunkSamples = std::int64_t(sizes.front());
    return stored;
}

std::vector<Stored> arraysIn(const fs::path& file, std::vector<std::string>& unread)
{
    if (std::error_code absent; !fs::exists(file, absent))
        throw readError(file, ENOENT);
    if (!hdf5::survivesTrial([&] { return H5Fopen(file.c_str(), H5F_ACC_RDONLY, readingAccess()); }))
        throw Error(NL_TR("Import", "{file} is not an HDF5 file, or it is damaged.").with("file", file.string()));
    const Handle opened = openFile(file);
    std::vector<std::string> names;
    // Other kinds of link may lead to other files.
    const auto collect = [](hid_t, const char* name, const H5L_info_t* link, void* list) {
        if (link->type == H5L_TYPE_HARD)
            static_cast<std::vector<std::string>*>(list)->emplace_back(name);
        return herr_t(0);
    };
    checked(H5Lvisit(opened, H5_INDEX_NAME, H5_ITER_INC, collect, &names), file);

    std::vector<Stored> arrays;
    std::int64_t total = 0;
    for (const std::string& name : names) {
        const Handle object = checked(H5Oopen(opened, name.c_str(), H5P_DEFAULT), file);
        if (H5Iget_type(object) != H5I_DATASET)
            continue;
        auto stored = describe(object, file, name);
        if (!stored) {
            unread.push_back(name);
            continue;
        }
        // Samples count too: an axis of 0 lets them be as many as they like.
        total +=
            std::min(std::max(stored->bytes, stored->sizes.empty() ? 0 : stored->sizes.front()), INT64_MAX - total);
        if (total > mostUnpackedBytes(file))
            throw Error(NL_TR("Data", "{file}: the array {field} claims {sizes} values, which is more than a file of "
                                      "this size may hold. The limit is {limit}.")
                            .with("file", file.string())
                            .with("field", name)
                            .with("sizes", crossed(stored->sizes))
                            .with("limit", byteCount(double(mostUnpackedBytes(file)))));
        arrays.push_back(std::move(*stored));
    }
    return arrays;
}

SharedStore readTexts(const Stored& stored, OpenDatasets& open, NameIndex& names)
{
    const hid_t dataset = open.find(stored.file, stored.name);
    const Handle type = H5Dget_type(dataset);
    std::ifstream file(stored.file, std::ios::binary);
    const std::uint64_t size = fs::file_size(stored.file);
    hdf5::TextReader reader(dataset, type, [&](std::uint64_t offset, std::uint64_t count) {
        std::string part(std::min(count, size - std::min(offset, size)), '\0');
        file.seekg(std::streamoff(std::min(offset, size))).read(part.data(), std::ssize(part));
        return part;
    });
    Tensor indices(DataType::Int32, stored.sizes);
    std::string bytes(indices.elements() * reader.width(), '\0');
    if (!bytes.empty())
        checked(H5Dread(dataset, reader.memoryType(), H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data()), stored.file);
    std::string_view rest = bytes;
    for (std::int32_t& index : indices.values<std::int32_t>()) {
        const auto text = reader.textOf(rest.substr(0, reader.width()));
        if (!text)
            throw failure(stored.file);
        index = names.indexOf(tidied(std::string(*text)));
        rest.remove_prefix(reader.width());
    }
    return storeInMemory(std::make_shared<const Tensor>(std::move(indices)));
}

/// The same array from each file.
Array joinedArray(const std::vector<Stored>& parts, const std::shared_ptr<OpenDatasets>& open)
{
    const Stored& first = parts.front();
    const auto sampleOf = [](const Stored& part) {
        return Sizes(part.sizes.begin() + (part.sizes.empty() ? 0 : 1), part.sizes.end());
    };
    bool typesDiffer = false;
    for (const Stored& part : parts) {
        if (sampleOf(part) != sampleOf(first) || part.type.has_value() != first.type.has_value() ||
            part.isBytes != first.isBytes)
            throw Error(NL_TR("Data", "{file}: the array {field} is {sizes}, and its samples differ in size or type "
                                      "from those in {other}, where it is {otherSizes}.")
                            .with("file", part.file.string())
                            .with("field", part.name)
                            .with("sizes", crossed(part.sizes))
                            .with("other", first.file.string())
                            .with("otherSizes", crossed(first.sizes)));
        typesDiffer |= part.type != first.type;
    }
    NameIndex names;
    std::vector<SharedStore> stores;
    stores.reserve(parts.size());
    for (const Stored& part : parts)
        stores.push_back(
            part.type ? std::make_shared<const Hdf5Store>(part, typesDiffer ? DataType::Float64 : *part.type, open)
                      : readTexts(part, *open, names));
    using enum FieldSummary::Kind;
    return {.field = {.name = first.name,
                      .kind = !first.type     ? Text
                              : first.isBytes ? Bytes
                                              : Numbers,
                      .names = names.takeNames()},
            .store = storeOfParts(std::move(stores))};
}

/// Samples and labels would otherwise slip against each other, although their totals may agree.
void checkCounts(const std::vector<std::vector<Stored>>& arrays)
{
    const auto samplesOf = [](const Stored& part) { return part.sizes.empty() ? 0 : part.sizes.front(); };
    std::map<std::int64_t, const std::vector<Stored>*> byTotal;
    for (const std::vector<Stored>& parts : arrays) {
        std::int64_t total = 0;
        for (const Stored& part : parts)
            total += samplesOf(part);
        const std::vector<Stored>& other = *byTotal.try_emplace(total, &parts).first->second;
        for (std::size_t file = 0; file < parts.size(); ++file)
            if (samplesOf(parts[file]) != samplesOf(other[file]))
                throw Error(NL_TR_N("Data", "{file}: the array {field} has %n sample(s), but {other} has {count}.")
                                .counted(samplesOf(parts[file]))
                                .with("file", parts[file].file.string())
                                .with("field", parts[file].name)
                                .with("other", other[file].name)
                                .with("count", samplesOf(other[file])));
    }
}

std::vector<Array> openArrays(std::span<const fs::path> files, std::vector<std::string>& unread)
{
    const LibraryLock lock;
    std::vector<std::vector<Stored>> partsOf;
    for (Stored& stored : arraysIn(files.front(), unread))
        partsOf.push_back({std::move(stored)});
    for (const fs::path& file : files.subspan(1)) {
        std::vector<std::string> alsoUnread;
        const std::vector<Stored> found = arraysIn(file, alsoUnread);
        for (std::vector<Stored>& parts : partsOf) {
            const auto same = std::ranges::find(found, parts.front().name, &Stored::name);
            if (same == found.end())
                throw Error(NL_TR("Data", "{file} lacks the array {field}, which {other} has.")
                                .with("file", file.string())
                                .with("field", parts.front().name)
                                .with("other", files.front().string()));
            parts.push_back(*same);
        }
    }
    checkCounts(partsOf);
    const auto open = std::make_shared<OpenDatasets>();
    std::vector<Array> arrays;
    arrays.reserve(partsOf.size());
    for (const std::vector<Stored>& parts : partsOf)
        arrays.push_back(joinedArray(parts, open));
    return arrays;
}

} // namespace

Source readHdf5(std::span<const fs::path> files, const Reading& reading)
{
    std::vector<std::string> unread;
    std::vector<Array> arrays = openArrays(files, unread);
    if (arrays.empty())
        throw reading.error(NL_TR("Data", "{file} holds no plain arrays of numbers or texts."));
    Source source = sourceOfArrays(std::move(arrays), "hdf5", reading);
    if (files.front() != reading.location)
        source.summary.remarks.push_back(
            {.text = NL_TR_N("Data", "It lists %n HDF5 file(s).").counted(std::ssize(files))});
    if (!unread.empty())
        source.summary.remarks.push_back(
            {.text = NL_TR("Data", "These are left out, as they hold records or lie in other files: {names}.")
                         .with("names", someNames(unread)),
             .isNotable = true});
    return source;
}

bool isHdf5(const fs::path& path)
{
    // A block of the writer's own may come first, as in MATLAB's files.
    constexpr std::string_view signature = "\x89HDF\r\n\x1A\n";
    std::error_code absent;
    if (!fs::is_regular_file(path, absent))
        return false;
    std::ifstream file(path, std::ios::binary);
    std::string found(signature.size(), '\0');
    for (std::int64_t offset = 0; file.seekg(offset).read(found.data(), std::ssize(found));
         offset = std::max<std::int64_t>(512, 2 * offset))
        if (found == signature)
            return true;
    return false;
}

std::vector<fs::path> listedHdf5Files(std::string_view text, const fs::path& list)
{
    constexpr std::size_t longestPath = 4096;
    std::vector<fs::path> files;
    while (!text.empty()) {
        const std::size_t end = std::min(text.substr(0, longestPath).find_first_of("\r\n"), text.size());
        const std::string line = end < longestPath ? tidied(std::string(text.substr(0, end))) : std::string();
        if (end >= longestPath)
            return {};
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.empty() || line.starts_with('#'))
            continue;
        std::error_code absent;
        const fs::path beside = list.parent_path() / line;
        files.push_back(fs::exists(beside, absent) || !fs::exists(line, absent) ? beside : fs::path(line));
        const std::string ending = lowerCase(beside.extension().string());
        const bool isNamedSo =
            (ending == ".h5" || ending == ".hdf5") && line.find_first_of(",;\t") == std::string::npos;
        if (files.size() == 1 && !isNamedSo && !isHdf5(files.front()))
            return {};
    }
    return files;
}

} // namespace netloom
