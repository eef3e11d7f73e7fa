#include "exchange/Import.h"

#include "base/Files.h"
#include "base/Json.h"
#include "base/Text.h"
#include "exchange/Formats.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "storage/ModelWeights.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace fs = std::filesystem;

namespace netloom {
namespace {

struct Reader {
    const char* name;
    bool (*recognises)(const ForeignFile& file);
    void (*read)(const ForeignFile& file, Draft& draft);
};

constexpr std::array readers{Reader{"keras", keras::recognises, keras::read},
                             Reader{"dl4j", dl4j::recognises, dl4j::read}, Reader{"onnx", onnx::recognises, onnx::read},
                             Reader{"caffe", caffe::recognises, caffe::read}};

fs::path cacheFolder()
{
    return userCacheFolder() / "netloom" / "imported";
}

bool isOwnModel(const std::string& bytes)
{
    try {
        return bytes.find("\"netloom\"") != std::string::npos && parseJson(bytes, "").has("netloom");
    } catch (const Error&) {
        // Python writes NaN, which is no JSON.
        return false;
    }
}

Model naming(Model model, const fs::path& weights)
{
    model.root.properties.set("weights", locationFor(model, weights.string()));
    return model;
}

} // namespace

bool looksForeign(const fs::path& path)
{
    std::error_code unknown;
    if (!fs::is_regular_file(path, unknown))
        return false;
    try {
        const ForeignFile file(path);
        if (isOwnModel(file.bytes()))
            return false;
        return std::ranges::any_of(readers, [&](const Reader& reader) { return reader.recognises(file); });
    } catch (const Error&) {
        // The reader of model files says what is wrong with it.
        return false;
    }
}

Imported importModel(const fs::path& path, const ImportOptions& options)
{
    const ForeignFile file(path);
    const auto reader = std::ranges::find_if(readers, [&](const Reader& one) { return one.recognises(file); });
    if (reader == readers.end())
        throw Error(NL_TR("Import", "{file} is not a model of ONNX, Keras, Caffe or DL4J, or it is damaged.")
                        .with("file", path.string()));
    const std::string_view format = reader->name;
    for (const auto& [extra, isRead] :
         {std::pair(options.solver, format == "caffe"), {options.weights, format == "caffe" || format == "keras"}})
        if (!extra.empty() && !isRead)
            throw Error(NL_TR("Import", "{file} holds all of its model, so {other} cannot be added to it.")
                            .with("file", path.string())
                            .with("other", extra.string()));
    Draft draft(path, options);
    reader->read(file, draft);
    Imported imported = draft.finish();
    imported.format = reader->name;
    return imported;
}

Sizes parseInputShape(std::string_view text)
{
    std::string list = lowerCase(text);
    std::erase_if(list, [](char letter) { return std::string_view(" []()").find(letter) != std::string_view::npos; });
    std::ranges::replace(list, 'x', ',');
    Sizes sizes;
    for (const auto part : std::views::split(list, ',')) {
        const std::string_view word(part.begin(), part.end());
        std::int64_t size = 0;
        if (word == "t" || word == "null" || word == "none" || word == "-1")
            size = varyingSize;
        else if (std::from_chars(word.begin(), word.end(), size).ptr != word.end() || size < 0 || size > mostElements)
            size = 0;
        sizes.push_back(size);
    }
    if (sizes.empty() || sizes.size() > allRoles.size() || std::ranges::count(sizes, 0) > 0)
        throw Error(NL_TR("Import",
                          "\"{text}\" is no shape. Give one sample's sizes, as in 1,28,28, with T for a length "
                          "that varies.")
                        .with("text", text));
    return sizes;
}

Model withStoredWeights(const Imported& imported, const fs::path& file)
{
    if (imported.weights.empty())
        return imported.model;
    writeWeights(file, imported.weights);
    return naming(imported.model, fs::proximate(file));
}

Model withCachedWeights(const Imported& imported)
{
    if (imported.weights.empty())
        return imported.model;
    const std::string bytes = weightsBytes(imported.weights, Value::object({{"format", "pt"}}));
    const fs::path file = cacheFolder() / fmt::format("{:016x}.safetensors", std::hash<std::string>()(bytes));
    if (std::error_code absent; fs::file_size(file, absent) != bytes.size())
        writeFile(file, bytes);
    return naming(imported.model, fs::absolute(file));
}

fs::path cachedModelFile(const Imported& imported)
{
    const Model model = relocated(withCachedWeights(imported), cacheFolder());
    fs::path file = cacheFolder() / fmt::format("{:016x}.netloom", std::hash<std::string>()(modelText(model)));
    saveModel(model, file);
    return file;
}

bool hasCachedWeights(const Model& model)
{
    std::error_code unknown;
    const fs::path file = resolveLocation(model, model.setting("weights").text());
    return fs::equivalent(file.parent_path(), cacheFolder(), unknown);
}

Model withOwnWeights(Model model, const fs::path& file)
{
    if (!hasCachedWeights(model))
        return model;
    const std::string bytes = readFile(weightsFile(model));
    fs::path own = fs::path(file).replace_extension(".safetensors");
    for (int number = 2; fs::exists(own) && readFile(own) != bytes; ++number)
        own.replace_filename(fmt::format("{}-{}.safetensors", file.stem().string(), number));
    writeFile(own, bytes);
    return naming(std::move(model), fs::proximate(own));
}

} // namespace netloom
