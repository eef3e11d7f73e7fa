#include "hub/HubFile.h"

#include "base/Files.h"
#include "base/Text.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::hub {
namespace {

struct Pin {
    std::string_view repository;
    std::string_view revision;
    std::string_view name;
    std::int64_t bytes = 0;
    std::string_view sha256;
};

constexpr std::string_view bert = "google-bert/bert-base-cased";
constexpr std::string_view bertRevision = "cd5ef92a9fb2f889e972770a36d4ed042daf221e";
constexpr std::string_view miniLm = "sentence-transformers/all-MiniLM-L6-v2";
constexpr std::string_view miniLmRevision = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41";

/// The files of the bundled networks. Their model cards all give this licence.
constexpr std::string_view pinnedLicence = "Apache-2.0";
constexpr auto pins = std::to_array<Pin>({
    {"timm/resnet18.a1_in1k", "491b427b45c94c7fb0e78b5474cc919aff584bbf", weightsName, 46'807'446,
     "80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612"},
    {"timm/resnet50.a1_in1k", "767268603ca0cb0bfe326fa87277f19c419566ef", weightsName, 102'469'840,
     "773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb"},
    {"timm/mobilenetv2_100.ra_in1k", "main", weightsName, 14'184'144,
     "55ea4fb3a96010b933710ebf44fc965b070d5cd054d3f35e44f2d1320b4a714e"},
    {bert, bertRevision, weightsName, 435'755'784, "1d8bdcee6021e2c25f0325e84889b61c2eb26b843eef5659c247af138d64f050"},
    {bert, bertRevision, vocabularyName, 213'450, "eeaa9875b23b04b4c54ef759d03db9d1ba1554838f8fb26c5d96fa551df93d02"},
    {bert, bertRevision, casingName, 49, "0f6d13e6f4da6f9e24f22ada6bc3be571123d858d7c0c05a8a7cd55a9c23c2e8"},
    {miniLm, miniLmRevision, weightsName, 90'868'376,
     "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"},
    {miniLm, miniLmRevision, vocabularyName, 231'508,
     "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"},
    {miniLm, miniLmRevision, casingName, 350, "acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b"},
});

bool isHexadecimal(std::string_view text, std::size_t size)
{
    return text.size() == size && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Names with slashes between them, none of which could lead out of a folder or mean something in an address.
bool arePlainNames(std::string_view text)
{
    constexpr std::size_t longest = 200;
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const std::string between = "/" + std::string(text) + "/";
    const auto has = [&](const char* part) { return between.find(part) != std::string::npos; };
    return text.size() <= longest && text.find_first_not_of(letters) == std::string_view::npos && !has("//") &&
           !has("/.") && !has("..");
}

std::string withSlashesAs(std::string text, std::string_view other)
{
    for (std::size_t slash = 0; (slash = text.find('/')) != std::string::npos;)
        text.replace(slash, 1, other);
    return text;
}

/// Cuts off what follows the mark.
std::optional<std::string> takeAfter(std::string_view& text, char mark)
{
    const std::size_t place = text.find(mark);
    if (place == std::string_view::npos)
        return std::nullopt;
    std::string rest(text.substr(place + 1));
    text = text.substr(0, place);
    return rest;
}

fs::path theirCache()
{
    for (const char* name : {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"})
        if (std::string folder = environmentText(name); !folder.empty())
            return folder;
    const std::string home = environmentText("HF_HOME");
    return (home.empty() ? userCacheFolder() / "huggingface" : fs::path(home)) / "hub";
}

fs::path theirPath(const File& file)
{
    const fs::path folder = theirCache() / ("models--" + withSlashesAs(file.repository, "--"));
    std::string commit = file.revision;
    if (!file.isImmutable())
        std::ifstream(folder / "refs" / file.revision) >> commit;
    return arePlainNames(commit) ? folder / "snapshots" / commit / file.name : fs::path();
}

} // namespace

File File::at(std::string_view location, const std::string& name)
{
    std::string_view rest = location.substr(std::min(prefix.size(), location.size()));
    const std::optional<std::string> checksum = takeAfter(rest, '#');
    File file{.revision = takeAfter(rest, '@').value_or("main"), .name = name};
    file.repository = rest;
    if (!location.starts_with(prefix) || std::ranges::count(rest, '/') != 1 || !arePlainNames(rest) ||
        !arePlainNames(file.revision) || (checksum && !isSha256(lowerCase(*checksum))))
        throw Error(NL_TR("Hub", "{location} names no model on Hugging Face. Write hf:OWNER/NAME@REVISION, with only "
                                 "letters, digits, dots, hyphens and underscores in each part.")
                        .with("location", location));

    for (const Pin& pin : pins) {
        if (pin.repository == file.repository && pin.revision == file.revision && pin.name == name) {
            file.bytes = pin.bytes;
            file.sha256 = pin.sha256;
            file.licence = pinnedLicence;
        }
    }
    if (checksum && name == weightsName && std::exchange(file.sha256, lowerCase(*checksum)) != lowerCase(*checksum))
        file.bytes = 0;
    return file;
}

Message File::title() const
{
    return NL_TR("Hub", "{file} of {repository}").with("file", name).with("repository", repository);
}

std::string File::url() const
{
    std::string endpoint = environmentText("HF_ENDPOINT");
    endpoint.erase(endpoint.find_last_not_of('/') + 1);
    return (endpoint.empty() ? "https://huggingface.co" : endpoint) + "/" + repository + "/resolve/" +
           withSlashesAs(revision, "%2F") + "/" + name;
}

bool File::isImmutable() const
{
    constexpr std::size_t commitDigits = 40;
    return isHexadecimal(revision, commitDigits);
}

fs::path File::ownPath() const
{
    return userCacheFolder() / "netloom" / "hub" / repository / withSlashesAs(revision, "+") / name;
}

fs::path File::find() const
{
    for (const fs::path& path : {ownPath(), theirPath(*this)}) {
        std::error_code absent;
        if (const auto size = std::int64_t(fs::file_size(path, absent)); !absent && (bytes == 0 || size == bytes))
            return path;
    }
    return {};
}

bool isSha256(std::string_view text)
{
    constexpr std::size_t digits = 64;
    return isHexadecimal(text, digits);
}

std::string environmentText(const char* name)
{
    const char* text = std::getenv(name);
    return text ? text : "";
}

bool isOffline()
{
    const std::string word = lowerCase(environmentText("HF_HUB_OFFLINE"));
    return word == "1" || word == "true" || word == "yes" || word == "on";
}

} // namespace netloom::hub
