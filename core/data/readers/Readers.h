#pragma once

#include "data/Numbers.h"
#include "data/Source.h"

#include <unordered_map>

/// One function a format. Each throws an Error that names the place and the cause.
namespace netloom {

Source readCsv(std::string_view text, const std::string& location, const std::stop_token& stop,
               Grouping grouping = Grouping::Sequences);
Source readNpz(const std::string& path, const std::stop_token& stop);
/// Gives the field `image` and, if a labels file stands beside it, `label`.
Source readIdx(const std::string& path, const std::stop_token& stop);

bool looksLikeIdx(std::string_view start);
std::optional<std::filesystem::path> idxLabelsFile(const std::filesystem::path& images);

/// The smallest type that holds such elements as exactly as training needs.
DataType dataTypeFor(ElementFormat format);

/// Gives each distinct text a number, in the order of first sight.
class NameIndex {
public:
    std::int32_t indexOf(const std::string& name);
    std::vector<std::string> takeNames() { return std::move(m_names); }

private:
    std::unordered_map<std::string, std::int32_t> m_indices;
    std::vector<std::string> m_names;
};

} // namespace netloom
