#pragma once

#include "base/Shape.h"
#include "base/Value.h"

namespace netloom {

/// Throws an Error, also for a file far larger than any that Netloom writes.
Value readStoredJson(const std::string& file);

/// Reads a JSON file that only Netloom writes. Anything unexpected throws an Error that calls the file damaged.
class StoredFields {
public:
    /// Checks the file's format version, its `netloom`.
    StoredFields(std::string file, const Value& stored, int version);

    void require(bool isSound, std::string_view key) const;
    /// Nothing for null.
    std::optional<std::int64_t> count(const Value& holder, std::string_view key, std::int64_t least,
                                      std::int64_t most = mostElements) const;
    /// The place of its text among the names.
    std::size_t choice(const Value& holder, std::string_view key, std::span<const std::string_view> names) const;

private:
    std::string m_file;
};

} // namespace netloom
