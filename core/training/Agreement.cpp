#include "training/Agreement.h"

#include "base/Json.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"

namespace netloom {

void Agreement::add(Subject subject, std::span<const std::byte> bytes)
{
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    // All ranks are of one build, so they hash alike.
    m_digests[subject] = m_digests[subject] * mixer +
                         std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void Agreement::addModel(const Model& model)
{
    Model bare = model;
    for (const std::string& key : locationKeys(model))
        bare.root.properties.setAt(key, "");
    const std::string text = modelText(bare);
    add(OfModel, std::as_bytes(std::span(text)));
}

void Agreement::addOptions(const Value& options)
{
    const std::string text = toJson(options);
    add(OfOptions, std::as_bytes(std::span(text)));
}

void Agreement::addData(const Dataset& data, const Preprocessing& preprocessing)
{
    constexpr std::size_t atOnce = 64;
    constexpr std::int64_t mostBytes = 64 << 20;
    const std::string text = toJson(preprocessing.toValue());
    add(OfData, std::as_bytes(std::span(text)));
    add(OfData, std::as_bytes(data.sourceSamples()));
    Batch batch;
    data.fillRange(batch, 0, 1);
    std::vector<std::int64_t> counts;
    counts.reserve(batch.tensors.size());
    for (const Tensor& sample : batch.tensors)
        counts.push_back(mostBytes / std::max<std::int64_t>(std::ssize(sample.bytes()), 1) + 1);
    for (std::size_t feed = 0; feed < counts.size(); ++feed) {
        std::vector<bool> others(counts.size(), true);
        others[feed] = false;
        const std::vector<std::int64_t> samples = spread(data.size(), counts[feed]);
        for (std::size_t start = 0; start < samples.size(); start += atOnce) {
            data.fill(batch, std::span(samples).subspan(start, std::min(atOnce, samples.size() - start)), others);
            add(OfData, batch.tensors[feed].bytes());
            add(OfData, std::as_bytes(batch.lengthsOf(feed)));
        }
    }
}

void Agreement::addWeights(const Weights& weights)
{
    for (const auto& [name, tensor] : weights)
        add(OfWeights, tensor.bytes());
}

void Agreement::require(Ranks& ranks) const
{
    const std::array refusals{
        NL_TR("Ranks", "Rank {rank} has another model than rank 0, or other settings for it."),
        NL_TR("Ranks", "Rank {rank} was given other options than rank 0, or sees the run at another step."),
        NL_TR("Ranks", "Rank {rank} sees other data than rank 0. Every machine needs the same files."),
        NL_TR("Ranks", "Rank {rank} starts from other weights than rank 0. Every machine needs the same files.")};
    const std::vector<std::string> all =
        ranks.gather({reinterpret_cast<const char*>(m_digests.data()), sizeof m_digests});
    constexpr std::size_t size = sizeof(std::uint64_t);
    for (std::size_t subject = 0; subject < SubjectCount; ++subject)
        for (std::size_t rank = 1; rank < all.size(); ++rank)
            if (all[rank].substr(subject * size, size) != all.front().substr(subject * size, size))
                throw Error(refusals[subject].with("rank", rank));
}

} // namespace netloom
