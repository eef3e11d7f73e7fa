#pragma once

#include <hdf5.h>

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

/// What every reader of HDF5 files needs around the library.
namespace netloom::hdf5 {

/// Held for every call. Not all builds of the library are safe for threads, and each prints its errors unless told.
class LibraryLock {
public:
    LibraryLock();

private:
    std::lock_guard<std::recursive_mutex> m_lock;
};

/// Owns any of the library's objects.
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

/// Reads texts. One of varying length is stored as a reference into a heap, which the library would follow without
/// checking any size, so that one damaged byte could crash it.
class TextReader {
public:
    /// Gives fewer bytes at the end of the file.
    using ReadAt = std::function<std::string(std::uint64_t offset, std::uint64_t count)>;

    /// `object` is an array or attribute, and `type` its type, which must outlive this.
    TextReader(hid_t object, hid_t type, ReadAt readAt);

    /// What to ask the library for.
    hid_t memoryType() const;
    /// The bytes of one element of that type.
    std::size_t width() const { return m_width; }
    /// Nothing if it is damaged. It is valid until the next call.
    std::optional<std::string_view> textOf(std::string_view element);

private:
    void readHeap(std::uint64_t address);

    hid_t m_type;
    ReadAt m_readAt;
    bool m_varies;
    /// Where addresses count from, and the bytes of an address and of a size.
    hsize_t m_base = 0;
    std::size_t m_addressBytes = 8;
    std::size_t m_sizeBytes = 8;
    std::size_t m_width = 0;
    /// The heap that was read last, and its texts by number.
    std::uint64_t m_address = 0;
    std::string m_heap;
    std::unordered_map<std::uint64_t, std::string_view> m_texts;
};

} // namespace netloom::hdf5
