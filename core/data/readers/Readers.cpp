#include "data/readers/Readers.h"

#include "base/Text.h"
#include "data/generated/Generators.h"
#include "data/readers/InputFile.h"
#include "resources/Resources.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::string_view builtinPrefix = "builtin:";

Source readBuiltin(const std::string& location, const std::stop_token& stop, Grouping grouping)
{
    std::vector<std::string> known;
    for (const Resource& resource : resources()) {
        if (!resource.path.starts_with("data/"))
            continue;
        known.push_back(std::string(builtinPrefix) + fs::path(resource.path).stem().string());
        if (known.back() == location)
            return readCsv(resource.bytes, location, stop, grouping);
    }
    for (const generated::Generator& generator : generated::all) {
        known.push_back(std::string(builtinPrefix) + std::string(generator.name));
        if (known.back() == location)
            return generator.generate(location);
    }
    std::ranges::sort(known);
    throw Error(NL_TR("Data", "There is no data called {name}. Built in are {names}.")
                    .with("name", location)
                    .with("names", joined(known)));
}

Source readByContent(const std::string& path, const std::stop_token& stop, Grouping grouping)
{
    constexpr std::size_t sniffedBytes = 512;
    const auto refusal = [&](const Message& message) { return Error(message.with("file", path)); };
    if (std::error_code failure; fs::is_directory(path, failure))
        throw refusal(NL_TR("Data", "{file} is a folder. Data must be a CSV, NPZ or IDX file."));

    // Data is read more than once, which a pipe does not allow.
    if (std::error_code failure; fs::is_other(path, failure))
        throw refusal(NL_TR("Data", "{file} is a pipe or a device. Data must be in a file."));

    InputFile file(path, stop);
    const std::string start = file.read(sniffedBytes);
    if (start.empty())
        throw refusal(NL_TR("Data", "{file} is empty."));
    if (start.starts_with("\x93NUMPY"))
        throw refusal(NL_TR("Data", "{file} is a single NumPy array. Save named arrays with numpy.savez instead."));
    if (start.starts_with("PK\3\4") || start.starts_with("PK\5\6") || lowerCase(path).ends_with(".npz"))
        return readNpz(path, stop);
    if (looksLikeIdx(start))
        return readIdx(path, stop);
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
        throw refusal(NL_TR("Data", "{file} is UTF-16 text. Save it as UTF-8."));
    if (start.find('\0') != std::string::npos)
        throw refusal(NL_TR("Data", "{file} is not a UTF-8 CSV, NPZ or IDX file."));
    return readCsv(start + file.read(SIZE_MAX), path, stop, grouping);
}

} // namespace

Source readSource(const std::string& location, const std::stop_token& stop, Grouping grouping)
{
    Source source = location.starts_with(builtinPrefix) ? readBuiltin(location, stop, grouping)
                                                        : readByContent(location, stop, grouping);
    if (source.summary.samples == 0)
        throw Error(NL_TR("Data", "{file} holds no samples.").with("file", location));
    return source;
}

std::vector<fs::path> sourceFiles(const std::string& location)
{
    if (location.starts_with(builtinPrefix))
        return {};
    std::vector<fs::path> files{location};
    if (const auto labels = idxLabelsFile(location))
        files.push_back(*labels);
    return files;
}

DataType dataTypeFor(ElementFormat format)
{
    if (format.kind == ElementFormat::Kind::Unsigned)
        return format.bytes == 1 ? DataType::UInt8 : format.bytes == 2 ? DataType::Int32 : DataType::Float64;
    if (format.kind == ElementFormat::Kind::Signed)
        return format.bytes <= 4 ? DataType::Int32 : DataType::Float64;
    return DataType::Float32;
}

std::int32_t NameIndex::indexOf(const std::string& name)
{
    const auto [entry, isNew] = m_indices.try_emplace(name, std::int32_t(m_names.size()));
    if (isNew)
        m_names.push_back(name);
    return entry->second;
}

} // namespace netloom
