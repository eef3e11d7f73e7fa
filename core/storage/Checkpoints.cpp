#include "storage/Checkpoints.h"

#include "base/Files.h"
#include "base/Json.h"
#include "storage/Safetensors.h"

#include <fmt/format.h>
#include <zlib.h>

namespace netloom {
namespace {

constexpr int formatVersion = 1;
constexpr std::string_view beforeChecksum = R"({"__metadata__": {"crc32": ")";
constexpr std::size_t headerOffset = 8;
constexpr std::size_t checksumOffset = headerOffset + beforeChecksum.size();
constexpr std::size_t checksumLength = 8;

/// Of all bytes but its own.
std::string checksumOf(std::string_view bytes)
{
    uLong sum = 0;
    for (const std::string_view part : {bytes.substr(0, checksumOffset), bytes.substr(checksumOffset + checksumLength)})
        sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part.data()), part.size());
    return fmt::format("{:08x}", sum);
}

bool isWhole(std::string_view bytes)
{
    return bytes.size() > checksumOffset + checksumLength && bytes.substr(headerOffset).starts_with(beforeChecksum) &&
           bytes.substr(checksumOffset, checksumLength) == checksumOf(bytes);
}

} // namespace

void writeCheckpoint(const std::filesystem::path& path, const Checkpoint& checkpoint)
{
    std::string bytes = weightsBytes(checkpoint.tensors, Value::object({{"crc32", std::string(checksumLength, '0')},
                                                                        {"netloom", std::to_string(formatVersion)},
                                                                        {"state", toJson(checkpoint.state)}}));
    bytes.replace(checksumOffset, checksumLength, checksumOf(bytes));
    writeFile(path, bytes);
}

Checkpoint readCheckpoint(const std::filesystem::path& path)
{
    if (!isWhole(readFile(path)))
        throw DamagedCheckpoint(NL_TR("Runs", "{file} is damaged, or is no checkpoint: its checksum is wrong.")
                                    .with("file", path.string()));
    const Value metadata = readWeightsMetadata(path);
    if (metadata["netloom"].text() != std::to_string(formatVersion))
        throw Error(NL_TR("Runs", "{file} was written by a newer Netloom.").with("file", path.string()));
    return {.tensors = readWeights(path), .state = parseJson(metadata["state"].text(), path.string())};
}

std::vector<std::int64_t> thinnedOut(std::vector<std::int64_t> steps, std::size_t most)
{
    constexpr std::size_t alwaysKept = 2;
    while (steps.size() > std::max(most, alwaysKept)) {
        const auto gapWithout = [&](std::size_t index) {
            return steps[index + 1] - (index > 0 ? steps[index - 1] : 0);
        };
        std::size_t spare = 0;
        for (std::size_t index = 1; index + alwaysKept < steps.size(); ++index)
            if (gapWithout(index) < gapWithout(spare))
                spare = index;
        steps.erase(steps.begin() + std::ptrdiff_t(spare));
    }
    return steps;
}

} // namespace netloom
