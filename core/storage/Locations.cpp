#include "storage/Locations.h"

#include "layers/ModelSchema.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

/// With links resolved, since `..` after a linked folder leads somewhere else than its spelling suggests.
fs::path realFolder(const fs::path& folder)
{
    std::error_code failure;
    const fs::path absolute = fs::absolute(folder.empty() ? "." : folder, failure);
    const fs::path real = fs::weakly_canonical(absolute, failure);
    return failure ? absolute.lexically_normal() : real;
}

} // namespace

bool isFilePath(std::string_view location)
{
    return !location.empty() && !location.starts_with("builtin:") && !location.starts_with("hf:");
}

std::string resolveLocation(const Model& model, const std::string& location)
{
    if (!isFilePath(location))
        return location;
    const fs::path path = model.folder / location;
    return (realFolder(path.parent_path()) / path.filename()).string();
}

std::string locationFor(const Model& model, const std::string& path)
{
    if (!isFilePath(path) || fs::path(path).is_absolute())
        return path;
    return fs::path(resolveLocation({}, path)).lexically_proximate(realFolder(model.folder)).string();
}

Model withDataPath(Model model, const std::string& split, const std::string& path)
{
    const std::string key = "data." + split;
    model.root.properties.setAt(model.setting(key).isObject() ? key + ".path" : key, locationFor(model, path));
    return model;
}

std::vector<std::string> locationKeys(const Model& model)
{
    std::vector<std::string> keys;
    for (const Attribute& attribute : modelSchema()) {
        if (attribute.kind != Attribute::Kind::Path && attribute.kind != Attribute::Kind::DataSource)
            continue;
        std::string key = model.setting(attribute.key).isObject() ? attribute.key + ".path" : attribute.key;
        if (model.setting(key).isText())
            keys.push_back(std::move(key));
    }
    return keys;
}

Model relocated(Model model, const fs::path& folder)
{
    const fs::path target = realFolder(folder);
    for (const std::string& key : locationKeys(model)) {
        const std::string location = model.setting(key).text();
        if (isFilePath(location) && fs::path(location).is_relative() && realFolder(model.folder) != target)
            model.root.properties.setAt(
                key, fs::path(resolveLocation(model, location)).lexically_proximate(target).string());
    }
    model.folder = folder;
    return model;
}

} // namespace netloom
