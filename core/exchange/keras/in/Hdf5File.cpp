#include "exchange/keras/in/Hdf5File.h"

#include <hdf5.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>

namespace netloom::keras::in {
namespace {

constexpr std::int64_t alwaysRead = std::int64_t(1) << 24;
constexpr std::int64_t mostElementsPerByte = 8;

/// Held for every call. Not all builds of the library are safe for threads, and each prints its errors unless told.
std::unique_lock<std::mutex> lockLibrary()
{
    static std::mutex shared;
    std::unique_lock lock(shared);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    return lock;
}

class Handle {
public:
    Handle(hid_t id) : m_id(id) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle()
    {
        if (m_id >= 0)
            H5Idec_ref(m_id);
    }

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

/// A text of varying length is stored as its length, the address of a heap, and its number there.
constexpr std::size_t referenceBytes = 16;

/// The type as which such references are read unchanged. The library would follow them without checking any size, so
/// that one damaged byte could crash it.
hid_t referenceType()
{
    static const hid_t opaque = [] {
        const hid_t type = H5Tcreate(H5T_OPAQUE, referenceBytes);
        const Handle text = H5Tcopy(H5T_C_S1);
        H5Tset_size(text, H5T_VARIABLE);
        H5Tregister(H5T_PERS_SOFT, "netloom", text, type,
                    [](hid_t, hid_t, H5T_cdata_t*, size_t, size_t, size_t, void*, void*, hid_t) { return herr_t(0); });
        return type;
    }();
    return opaque;
}

std::uint64_t littleEndian(std::string_view bytes)
{
    std::uint64_t number = 0;
    for (std::size_t place = 0; place < bytes.size(); ++place)
        number |= std::uint64_t(static_cast<unsigned char>(bytes[place])) << (8 * place);
    return number;
}

/// The heap, and each text in it, starts with 16 bytes that end in its size. Nothing if it is damaged.
std::optional<std::string_view> textInHeap(std::string_view file, std::string_view reference)
{
    constexpr std::size_t header = 16;
    const std::uint64_t length = littleEndian(reference.substr(0, 4));
    const std::uint64_t address = littleEndian(reference.substr(4, 8));
    if (length == 0)
        return "";
    std::string_view heap = file.substr(std::min<std::uint64_t>(address, file.size()));
    if (heap.size() < header || !heap.starts_with("GCOL"))
        return std::nullopt;
    heap = heap.substr(0, littleEndian(heap.substr(8, 8)));
    for (std::size_t place = header; place + header <= heap.size();) {
        const std::uint64_t number = littleEndian(heap.substr(place, 2));
        const std::uint64_t size = littleEndian(heap.substr(place + 8, 8));
        if (number == 0 || size > heap.size() - place - header)
            break;
        if (number == littleEndian(reference.substr(12, 4)))
            return heap.substr(place + header, std::min(size, length));
        place += header + (size + 7) / 8 * 8;
    }
    return std::nullopt;
}

} // namespace

Hdf5File::Hdf5File(std::string bytes, std::string name)
    : m_bytes(std::move(bytes)), m_name(std::move(name)), m_paths{""},
      m_spareElements(alwaysRead + mostElementsPerByte * std::ssize(m_bytes))
{
    const auto lock = lockLibrary();
    const Handle access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_fapl_core(access, 1 << 20, false);
    // The library wants a name that no file on disk has, and takes two images of one name for the same file.
    static int opened = 0;
    const std::string label = "/dev/null/image" + std::to_string(++opened);
    if (!m_bytes.empty() && H5Pset_file_image(access, m_bytes.data(), m_bytes.size()) >= 0)
        m_file = H5Fopen(label.c_str(), H5F_ACC_RDONLY, access);
    const auto collect = [](hid_t, const char* path, const H5L_info_t* link, void* paths) {
        if (link->type == H5L_TYPE_HARD)
            static_cast<std::set<std::string>*>(paths)->emplace(path);
        return herr_t(0);
    };
    if (m_file >= 0 && H5Lvisit(m_file, H5_INDEX_NAME, H5_ITER_NATIVE, collect, &m_paths) >= 0)
        return;
    if (m_file >= 0)
        H5Fclose(m_file);
    throw Error(NL_TR("Import", "{file} is not an HDF5 file, or it is damaged.").with("file", m_name));
}

Hdf5File::~Hdf5File()
{
    const auto lock = lockLibrary();
    H5Fclose(m_file);
}

Error Hdf5File::unreadable(const std::string& path) const
{
    return Error(
        NL_TR("Import", "{member} in {file} is damaged, or too large.").with("member", path).with("file", m_name));
}

std::vector<std::string> Hdf5File::texts(const std::string& path, const std::string& attribute) const
{
    const auto lock = lockLibrary();
    const std::string place = "/" + path;
    if (!m_paths.contains(path) || H5Aexists_by_name(m_file, place.c_str(), attribute.c_str(), H5P_DEFAULT) <= 0)
        return {};
    const Handle opened = H5Aopen_by_name(m_file, place.c_str(), attribute.c_str(), H5P_DEFAULT, H5P_DEFAULT);
    const Handle type = H5Aget_type(opened);
    const Handle space = H5Aget_space(opened);
    const hssize_t count = H5Sget_simple_extent_npoints(space);
    if (H5Tget_class(type) != H5T_STRING || count <= 0)
        return {};
    const bool varies = H5Tis_variable_str(type) > 0;
    const std::size_t width = varies ? referenceBytes : H5Tget_size(type);
    if (width == 0 || std::size_t(count) > m_bytes.size() / width || H5Aget_storage_size(opened) != count * width)
        throw unreadable(attribute);
    std::string bytes(count * width, '\0');
    if (H5Aread(opened, varies ? referenceType() : hid_t(type), bytes.data()) < 0)
        throw unreadable(attribute);
    std::vector<std::string> found;
    std::size_t total = 0;
    for (std::size_t start = 0; start < bytes.size(); start += width) {
        const std::string_view stored = std::string_view(bytes).substr(start, width);
        const auto text = varies ? textInHeap(m_bytes, stored) : stored.substr(0, stored.find('\0'));
        total += text.value_or("").size();
        if (!text || total > m_bytes.size())
            throw unreadable(attribute);
        found.emplace_back(*text);
    }
    return found;
}

Tensor Hdf5File::array(const std::string& path)
{
    const auto lock = lockLibrary();
    if (!m_paths.contains(path))
        throw unreadable(path);
    const Handle dataset = H5Dopen2(m_file, path.c_str(), H5P_DEFAULT);
    const Handle creation = H5Dget_create_plist(dataset);
    // Before anything else is asked of it, since a virtual array opens its sources to learn its size.
    if (creation >= 0 && (H5Pget_external_count(creation) != 0 || H5Pget_layout(creation) == H5D_VIRTUAL))
        throw Error(NL_TR("Import", "{member} in {file} keeps its values in other files, which are not read.")
                        .with("member", path)
                        .with("file", m_name));
    const Handle type = H5Dget_type(dataset);
    const Handle space = H5Dget_space(dataset);
    std::array<hsize_t, H5S_MAX_RANK> extents{};
    const int rank = H5Sget_simple_extent_dims(space, extents.data(), nullptr);
    const H5T_class_t kind = H5Tget_class(type);
    if (creation < 0 || rank < 0 || (kind != H5T_FLOAT && kind != H5T_INTEGER) || H5Tget_size(type) > sizeof(double))
        throw unreadable(path);
    Sizes sizes;
    for (const hsize_t extent : std::span(extents).first(rank))
        sizes.push_back(std::int64_t(std::min<hsize_t>(extent, mostElements)));
    if (product(sizes) > m_spareElements || product(sizes) == 0)
        throw unreadable(path);
    m_spareElements -= product(sizes);
    Tensor tensor(DataType::Float32, sizes);
    if (H5Dread(dataset, H5T_NATIVE_FLOAT, H5S_ALL, H5S_ALL, H5P_DEFAULT, tensor.bytes().data()) < 0)
        throw unreadable(path);
    return tensor;
}

} // namespace netloom::keras::in
