#include "storage/StoredFields.h"

#include "base/Files.h"
#include "base/Json.h"

#include <algorithm>

namespace netloom {

Value readStoredJson(const std::string& file)
{
    constexpr std::size_t mostBytes = 256 << 20;
    return parseJson(readFile(file, mostBytes), file);
}

StoredFields::StoredFields(std::string file, const Value& stored, int version) : m_file(std::move(file))
{
    if (stored["netloom"].integer() > version)
        throw Error(NL_TR("Runs", "{file} was written by a newer Netloom.").with("file", m_file));
    require(stored["netloom"].integer() == version, "netloom");
}

void StoredFields::require(bool isSound, std::string_view key) const
{
    if (!isSound)
        throw Error(NL_TR("Runs", "{file} is damaged: its \"{key}\" is wrong.").with("file", m_file).with("key", key));
}

std::optional<std::int64_t> StoredFields::count(const Value& holder, std::string_view key, std::int64_t least,
                                                std::int64_t most) const
{
    const Value& value = holder[key];
    require(value.isNull() || (value.isWhole() && value.integer() >= least && value.integer() <= most), key);
    return value.isNull() ? std::nullopt : std::optional(value.integer());
}

std::size_t StoredFields::choice(const Value& holder, std::string_view key,
                                 std::span<const std::string_view> names) const
{
    const std::size_t place = std::ranges::find(names, holder[key].text()) - names.begin();
    require(place < names.size(), key);
    return place;
}

} // namespace netloom
