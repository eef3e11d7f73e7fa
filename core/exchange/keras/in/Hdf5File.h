#pragma once

#include "base/Tensor.h"

#include <set>

namespace netloom::keras::in {

/// An HDF5 file in memory. Only hard links are followed, and no values are read from other files.
class Hdf5File {
public:
    /// `name` is for messages. Throws an Error.
    Hdf5File(std::string bytes, std::string name);
    Hdf5File(const Hdf5File&) = delete;
    Hdf5File& operator=(const Hdf5File&) = delete;
    ~Hdf5File();

    const std::string& name() const { return m_name; }
    /// Of its groups and arrays, with no slash in front. The root's is empty.
    const std::set<std::string>& paths() const { return m_paths; }
    /// The texts in an attribute. None if it is absent or holds something else.
    std::vector<std::string> texts(const std::string& path, const std::string& attribute) const;
    /// As Float32. Throws an Error.
    Tensor array(const std::string& path);

private:
    Error unreadable(const std::string& path) const;

    std::string m_bytes;
    std::string m_name;
    std::int64_t m_file = -1;
    std::set<std::string> m_paths;
    /// How much may still be read, since a packed array can claim any size.
    std::int64_t m_spareElements = 0;
};

} // namespace netloom::keras::in
