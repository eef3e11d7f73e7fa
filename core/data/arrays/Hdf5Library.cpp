#include "data/arrays/Hdf5Library.h"

#include <algorithm>
#include <map>

namespace netloom::hdf5 {
namespace {

std::recursive_mutex& libraryMutex()
{
    static std::recursive_mutex shared;
    return shared;
}

/// The type as which references of this size are read unchanged.
hid_t referenceType(std::size_t bytes)
{
    static std::map<std::size_t, hid_t> types;
    const auto [found, isNew] = types.try_emplace(bytes);
    if (isNew) {
        found->second = H5Tcreate(H5T_OPAQUE, bytes);
        const Handle text = H5Tcopy(H5T_C_S1);
        H5Tset_size(text, H5T_VARIABLE);
        H5Tregister(H5T_PERS_SOFT, "netloom", text, found->second,
                    [](hid_t, hid_t, H5T_cdata_t*, size_t, size_t, size_t, void*, void*, hid_t) { return herr_t(0); });
    }
    return found->second;
}

std::uint64_t littleEndian(std::string_view bytes)
{
    std::uint64_t number = 0;
    for (std::size_t place = 0; place < std::min(bytes.size(), sizeof number); ++place)
        number |= std::uint64_t(static_cast<unsigned char>(bytes[place])) << (8 * place);
    return number;
}

std::uint64_t aligned(std::uint64_t bytes)
{
    return (bytes + 7) / 8 * 8;
}

} // namespace

LibraryLock::LibraryLock() : m_lock(libraryMutex())
{
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

TextReader::TextReader(hid_t object, hid_t type, ReadAt readAt)
    : m_type(type), m_readAt(std::move(readAt)), m_varies(H5Tis_variable_str(type) > 0)
{
    const Handle file = H5Iget_file_id(object);
    const Handle creation = H5Fget_create_plist(file);
    H5Pget_userblock(creation, &m_base);
    H5Pget_sizes(creation, &m_addressBytes, &m_sizeBytes);
    // A reference is the text's length, the heap's address, and the text's number there.
    m_width = m_varies ? 4 + m_addressBytes + 4 : H5Tget_size(type);
}

hid_t TextReader::memoryType() const
{
    return m_varies ? referenceType(m_width) : m_type;
}

/// The heap, and each text in it, starts with eight bytes and its size.
void TextReader::readHeap(std::uint64_t address)
{
    const std::size_t header = aligned(8 + m_sizeBytes);
    m_address = address;
    m_texts.clear();
    m_heap = m_readAt(m_base + address, header);
    if (m_heap.size() < header || !m_heap.starts_with("GCOL"))
        return;
    m_heap = m_readAt(m_base + address, littleEndian(m_heap.substr(8, m_sizeBytes)));
    const std::string_view heap = m_heap;
    for (std::size_t place = header; place + header <= heap.size();) {
        const std::uint64_t number = littleEndian(heap.substr(place, 2));
        const std::uint64_t size = littleEndian(heap.substr(place + 8, m_sizeBytes));
        if (number == 0 || size > heap.size() - place - header)
            break;
        m_texts.emplace(number, heap.substr(place + header, size));
        place += header + aligned(size);
    }
}

std::optional<std::string_view> TextReader::textOf(std::string_view element)
{
    if (!m_varies)
        return element.substr(0, element.find('\0'));
    const std::uint64_t length = littleEndian(element.substr(0, 4));
    if (length == 0)
        return "";
    if (const std::uint64_t address = littleEndian(element.substr(4, m_addressBytes)); address != m_address)
        readHeap(address);
    const auto found = m_texts.find(littleEndian(element.substr(4 + m_addressBytes)));
    return found == m_texts.end() ? std::nullopt : std::optional(found->second.substr(0, length));
}

} // namespace netloom::hdf5
