#include "exchange/keras/in/Hdf5File.h"

#include <hdf5.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <mutex>

namespace netloom::keras::in {
namespace {

constexpr std::int64_t alwaysRead = std::int64_t(1) << 24;
constexpr std::int64_t mostElementsPerByte = 8;
/// An attribute lies in its object's header, which holds far less than this.
constexpr std::int64_t mostAttributeBytes = std::int64_t(1) << 26;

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

} // namespace

Hdf5File::Hdf5File(const std::string& bytes, std::string name)
    : m_name(std::move(name)), m_paths{""}, m_spareElements(alwaysRead + mostElementsPerByte * std::ssize(bytes))
{
    const auto lock = lockLibrary();
    const Handle access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_fapl_core(access, 1 << 20, false);
    // The library wants a name that no file on disk has, and takes two images of one name for the same file.
    static int opened = 0;
    const std::string label = "/dev/null/image" + std::to_string(++opened);
    if (!bytes.empty() && H5Pset_file_image(access, const_cast<char*>(bytes.data()), bytes.size()) >= 0)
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
    const std::size_t width = varies ? sizeof(char*) : H5Tget_size(type);
    if (width == 0 || std::size_t(count) > mostAttributeBytes / width)
        throw unreadable(attribute);
    std::vector<char> bytes(count * width);
    if (H5Aread(opened, type, bytes.data()) < 0)
        throw unreadable(attribute);
    std::vector<std::string> found;
    for (std::size_t start = 0; start < bytes.size(); start += width) {
        const char* next = &bytes[start];
        char* own = nullptr;
        if (varies)
            std::memcpy(static_cast<void*>(&own), next, width);
        found.push_back(own ? std::string(own) : std::string(next, strnlen(next, width)));
        H5free_memory(own);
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
