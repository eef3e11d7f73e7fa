#include "exchange/keras/in/Hdf5File.h"

#include "data/arrays/Hdf5Trial.h"

#include <algorithm>
#include <array>

namespace netloom::keras::in {
namespace {

constexpr std::int64_t alwaysRead = std::int64_t(1) << 24;
constexpr std::int64_t mostElementsPerByte = 8;

using hdf5::Handle;
using hdf5::LibraryLock;

} // namespace

Hdf5File::Hdf5File(std::string bytes, std::string name)
    : m_bytes(std::move(bytes)), m_name(std::move(name)), m_paths{""},
      m_spareElements(alwaysRead + mostElementsPerByte * std::ssize(m_bytes))
{
    const LibraryLock lock;
    const Handle access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_fapl_core(access, 1 << 20, false);
    // The library wants a name that no file on disk has, and takes two images of one name for the same file.
    static int opened = 0;
    const std::string label = "/dev/null/image" + std::to_string(++opened);
    const auto open = [&] { return H5Fopen(label.c_str(), H5F_ACC_RDONLY, access); };
    if (!m_bytes.empty() && H5Pset_file_image(access, m_bytes.data(), m_bytes.size()) >= 0 && hdf5::survivesTrial(open))
        m_file = open();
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
    const LibraryLock lock;
    H5Fclose(m_file);
}

Error Hdf5File::unreadable(const std::string& path) const
{
    return Error(NL_TR("Import", "{member} in {file} is damaged, or too large.")
                     .with("member", path.substr(0, path.find('\0')))
                     .with("file", m_name));
}

std::vector<std::string> Hdf5File::texts(const std::string& path, const std::string& attribute) const
{
    const LibraryLock lock;
    const std::string place = "/" + path;
    if (!m_paths.contains(path) || H5Aexists_by_name(m_file, place.c_str(), attribute.c_str(), H5P_DEFAULT) <= 0)
        return {};
    const Handle opened = H5Aopen_by_name(m_file, place.c_str(), attribute.c_str(), H5P_DEFAULT, H5P_DEFAULT);
    const Handle type = H5Aget_type(opened);
    const Handle space = H5Aget_space(opened);
    const hssize_t count = H5Sget_simple_extent_npoints(space);
    if (H5Tget_class(type) != H5T_STRING || count <= 0)
        return {};
    hdf5::TextReader reader(opened, type, [this](std::uint64_t offset, std::uint64_t bytes) {
        return m_bytes.substr(std::min<std::uint64_t>(offset, m_bytes.size()), bytes);
    });
    const std::size_t width = reader.width();
    if (width == 0 || std::size_t(count) > m_bytes.size() / width || H5Aget_storage_size(opened) != count * width)
        throw unreadable(attribute);
    std::string bytes(count * width, '\0');
    if (H5Aread(opened, reader.memoryType(), bytes.data()) < 0)
        throw unreadable(attribute);
    std::vector<std::string> found;
    std::size_t total = 0;
    for (std::size_t start = 0; start < bytes.size(); start += width) {
        const auto text = reader.textOf(std::string_view(bytes).substr(start, width));
        total += text.value_or("").size();
        if (!text || total > m_bytes.size())
            throw unreadable(attribute);
        found.emplace_back(*text);
    }
    return found;
}

Tensor Hdf5File::array(const std::string& path)
{
    const LibraryLock lock;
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
