#pragma once

#include "base/Tensor.h"

namespace netloom {

/// Builds an archive that `numpy.load` reads.
class NpzWriter {
public:
    void add(const std::string& name, const Tensor& values);
    /// The texts must be UTF-8. They are stored as bytes unless all are ASCII.
    void add(const std::string& name, const std::vector<std::string>& texts);
    bool has(const std::string& name) const;

    /// The file, which ends with `comment`. The same arrays always give the same bytes.
    std::string bytes(std::string_view comment) const;

private:
    std::vector<std::pair<std::string, std::string>> m_members;
};

} // namespace netloom
