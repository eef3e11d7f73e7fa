#include "base/Random.h"
#include "data/Padding.h"
#include "data/generated/Generators.h"

#include <array>

namespace netloom::generated {
namespace {

Source tagged(const std::string& location, Tensor tokens, Tensor lengths, FieldSummary label, Tensor tags)
{
    Source source{.summary = {.location = location, .samples = lengths.elements()}};
    source.add({.name = "tokens"}, std::move(tokens));
    source.add({.name = lengthsName("tokens")}, std::move(lengths));
    source.add(std::move(label), std::move(tags));
    notePadding(source);
    return source;
}

constexpr std::array entityKinds{"LOC", "MISC", "ORG", "PER"};

/// The tag 0 is `O`. Each kind then has one for a name's first word, and one for its other words.
int tagAfter(int previous, const Draws& draws)
{
    if (previous > 0)
        return draws.uniform(0) < 0.45F ? previous + previous % 2 : 0;
    return draws.uniform(0) < 0.3F ? 1 + 2 * int(draws.bits(1) % entityKinds.size()) : 0;
}

} // namespace

Source sorting(const std::string& location)
{
    constexpr std::int64_t samples = 4000;
    constexpr std::int64_t shortest = 3;
    constexpr std::int64_t longest = 8;
    Tensor tokens(DataType::Int32, {samples, longest});
    Tensor sorted = tokens;
    Tensor lengths(DataType::Int32, {samples});
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        const Draws draws = Draws(0).under("sorting").under(sample);
        const std::size_t length = shortest + draws.bits(longest) % (longest - shortest + 1);
        const std::span digits = tokens.values<std::int32_t>().subspan(sample * longest, length);
        for (std::size_t step = 0; step < length; ++step)
            digits[step] = std::int32_t(draws.bits(step) % 10);
        std::ranges::partial_sort_copy(digits, sorted.values<std::int32_t>().subspan(sample * longest, length));
        lengths.set(sample, double(length));
    }
    return tagged(location, std::move(tokens), std::move(lengths), {.name = "label"}, std::move(sorted));
}

Source entities(const std::string& location)
{
    constexpr std::int64_t samples = 320;
    constexpr std::int64_t shortest = 4;
    constexpr std::int64_t longest = 16;
    constexpr std::uint32_t width = 768;
    const Draws all = Draws(0).under("entities");
    Tensor vectors(DataType::Float32, {samples, longest, width});
    Tensor tags(DataType::Int32, {samples, longest});
    Tensor lengths(DataType::Int32, {samples});
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        const auto length = std::int64_t(shortest + all.bits(sample) % (longest - shortest + 1));
        lengths.set(sample, double(length));
        int tag = 0;
        for (std::int64_t word = sample * longest; word < sample * longest + length; ++word) {
            tag = tagAfter(tag, all.under("tag").under(word));
            tags.set(word, tag);
            // A vector shows only its kind, so the words before it must tell whether a name begins there.
            const Draws kind = all.under("kind").under((tag + 1) / 2);
            const Draws noise = all.under("noise").under(word);
            const std::span vector = vectors.values<float>().subspan(word * width, width);
            for (std::uint32_t index = 0; index < width; ++index)
                vector[index] = (kind.uniform(index) - 0.5F) + 2 * (noise.uniform(index) - 0.5F);
        }
    }
    FieldSummary label{.name = "label", .kind = FieldSummary::Kind::Text, .names = {"O"}};
    for (const std::string kind : entityKinds)
        label.names.insert(label.names.end(), {"B-" + kind, "I-" + kind});
    return tagged(location, std::move(vectors), std::move(lengths), std::move(label), std::move(tags));
}

} // namespace netloom::generated
