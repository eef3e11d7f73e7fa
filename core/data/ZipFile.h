#pragma once

#include "data/ByteSource.h"

#include <vector>

namespace netloom {

/// A zip archive. Whatever fails throws an Error, as does an archive that would unpack to too much.
class ZipFile {
public:
    explicit ZipFile(const std::string& path);

    std::vector<std::string> names() const;
    /// Null if there is no such member. It keeps the archive open.
    std::shared_ptr<const ByteSource> member(const std::string& name) const;

private:
    struct Archive;
    class Member;

    std::shared_ptr<Archive> m_archive;
};

} // namespace netloom
