#pragma once

#include "support/Support.h"

namespace netloom::fuzz {

/// The files of one input, in a temporary folder.
class Files {
public:
    enum Packing { Loose, Zipped };

    /// An input without names is one file, called `name`. So is the archive.
    Files(std::string_view input, const std::string& name, Packing packing = Loose);

    const std::filesystem::path& folder() const { return m_folder.path(); }
    const std::filesystem::path& first() const { return m_first; }
    /// Empty if there is no such file.
    std::filesystem::path find(const std::string& name) const;

private:
    test::TemporaryFolder m_folder;
    std::filesystem::path m_first;
};

} // namespace netloom::fuzz
