#include "data/Readers.h"

#include "base/Text.h"
#include "data/InputFile.h"
#include "data/ZipFile.h"
#include "data/generated/Generators.h"
#include "data/images/Picture.h"
#include "data/tables/Windows.h"
#include "data/text/Pieces.h"
#include "data/text/Unicode.h"
#include "resources/Resources.h"

#include <fstream>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::string_view builtinPrefix = "builtin:";
constexpr std::size_t sniffedBytes = 512;

Source readBuiltin(const Reading& reading)
{
    std::vector<std::string> known;
    for (const Resource& resource : resources()) {
        if (!resource.path.starts_with("data/"))
            continue;
        known.push_back(std::string(builtinPrefix) + fs::path(resource.path).stem().string());
        if (known.back() == reading.location)
            return readTable(resource.bytes, reading);
    }
    for (const generated::Generator& generator : generated::all) {
        known.push_back(std::string(builtinPrefix) + std::string(generator.name));
        if (known.back() == reading.location)
            return generator.generate(reading.location);
    }
    std::ranges::sort(known);
    throw Error(NL_TR("Data", "There is no data called {name}. Built in are {names}.")
                    .with("name", reading.location)
                    .with("names", joined(known)));
}

Source readArchive(const Reading& reading)
{
    const std::vector<std::string> members = ZipFile(reading.location).names();
    if (std::ranges::count(members, "xl/workbook.xml") > 0)
        return readXlsx(reading);
    if (std::ranges::count(members, "content.xml") + std::ranges::count(members, "xl/workbook.bin") > 0)
        throw reading.error(NL_TR("Data", "{file} is a spreadsheet of another format. Save it as .xlsx or CSV."));
    return readNpz(reading);
}

Source readText(std::string bytes, const Reading& reading)
{
    const DecodedText decoded = decodeText(std::move(bytes), reading.options.encoding, reading.location);
    const std::string& format = reading.options.format;
    if (const auto files = listedHdf5Files(decoded.text, reading.location); !files.empty() && format.empty())
        return readHdf5(files, reading);
    const bool holdsTokens = format.empty() ? looksLikeTokens(decoded.text, reading.location) : format == "tokens";
    const bool isPlain = format == "sentences" || (format.empty() && !holdsTokens && reading.options.expectsSentences &&
                                                   lowerCase(reading.location).ends_with(".txt"));
    // With no space in any line, a line is one token.
    const bool holdsSentences = isPlain && (!format.empty() || decoded.text.find(' ') != std::string::npos);
    Source source = holdsSentences           ? readTokens(asTokenLines(decoded.text), reading)
                    : holdsTokens || isPlain ? readTokens(decoded.text, reading)
                                             : readTable(decoded.text, reading);
    if (holdsSentences)
        source.summary.remarks = {{.text = NL_TR("Data", "Each line is a sentence."), .option = "format"}};
    const Message text = decoded.isGuess ? NL_TR("Data", "The text is not UTF-8, so it is read as {encoding}.")
                                         : NL_TR("Data", "The text is {encoding}.");
    source.summary.remarks.insert(
        source.summary.remarks.begin(),
        {.text = text.with("encoding", decoded.encoding), .option = "encoding", .isNotable = decoded.isGuess});
    return source;
}

Source readByContent(const Reading& reading)
{
    const std::string& path = reading.location;
    if (std::error_code failure; fs::is_directory(path, failure))
        return readFolder(reading);
    // Data is read more than once, which a pipe does not allow.
    if (std::error_code failure; fs::is_other(path, failure))
        throw reading.error(NL_TR("Data", "{file} is a pipe or a device. Data must be in a file."));

    const std::string start = InputFile(path, reading.stop).read(sniffedBytes);
    if (start.empty())
        throw reading.error(NL_TR("Data", "{file} is empty."));
    if (start.starts_with("\x93NUMPY"))
        return readNpy(reading);
    if (start.starts_with("PK\3\4") || start.starts_with("PK\5\6") || lowerCase(path).ends_with(".npz"))
        return readArchive(reading);
    if (start.starts_with("\xD0\xCF\x11\xE0"))
        throw reading.error(NL_TR("Data", "{file} is an old Excel file, or has a password. Save it as .xlsx or CSV."));
    if (looksLikeImage(start))
        return readSingleImage(reading);
    if (looksLikeIdx(start))
        return readIdx(reading);
    if (isHdf5(path))
        return readHdf5(std::array{fs::path(path)}, reading);
    if (reading.options.encoding.empty() && !looksLikeText(start))
        throw reading.error(NL_TR("Data", "{file} is of no format that Netloom reads: CSV, TSV, xlsx, CoNLL, NPY, NPZ, "
                                          "HDF5, IDX, PNG, JPEG or BMP."));
    return readText(InputFile(path, reading.stop).readWhole(), reading);
}

/// A folder's time changes with its entries, so the images themselves need no look.
std::vector<fs::path> filesOfFolder(const fs::path& folder)
{
    std::vector<fs::path> files{folder};
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure), end;
         !failure && entry != end; entry.increment(failure))
        if (std::error_code unknown; entry->is_directory(unknown) || entry->path().extension() == ".npy")
            files.push_back(*entry);
    return files;
}

} // namespace

Source readSource(const std::string& location, const ReadOptions& options, const std::stop_token& stop)
{
    const Reading reading{.location = location, .options = options, .stop = stop};
    Source source = location.starts_with(builtinPrefix) ? readBuiltin(reading) : readByContent(reading);
    if (source.summary.samples == 0)
        throw reading.error(NL_TR("Data", "{file} holds no samples."));
    if (options.tagging.vocabulary && source.summary.format == "tokens")
        splitLongSentences(source.summary, options.tagging);
    if (options.window > 0)
        cutWindows(source, options);
    return source;
}

std::vector<fs::path> sourceFiles(const std::string& location)
{
    if (location.starts_with(builtinPrefix))
        return {};
    std::error_code failure;
    if (fs::is_directory(location, failure))
        return filesOfFolder(location);
    std::vector<fs::path> files;
    if (constexpr std::size_t longestList = 1 << 18; fs::is_regular_file(location, failure)) {
        std::string start(longestList, '\0');
        start.resize(std::ifstream(location).read(start.data(), longestList).gcount());
        files = listedHdf5Files(start, location);
    }
    files.emplace_back(location);
    for (const auto& labels : {idxLabelsFile(location), npyLabelsFile(location)})
        if (labels)
            files.push_back(*labels);
    return files;
}

} // namespace netloom
