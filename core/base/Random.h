#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace netloom {

/// Counter-based random draws: a draw depends only on its key and index, never on the draws before it. So every back
/// end, thread count and resumed run sees the same numbers.
class Draws {
public:
    constexpr explicit Draws(std::uint64_t seed) : m_key(mix(seed)) {}

    /// An independent stream under this one: for a step, a sample, or a layer's path.
    [[nodiscard]] constexpr Draws under(std::uint64_t part) const { return Draws(m_key ^ mix(~part)); }
    [[nodiscard]] constexpr Draws under(std::string_view name) const { return under(hash(name)); }

    static constexpr std::uint64_t hash(std::string_view name)
    {
        std::uint64_t state = name.size();
        for (const char letter : name)
            state = mix(state ^ static_cast<unsigned char>(letter));
        return state;
    }

    /// In [0, 1). Only 32-bit arithmetic, so that a loop over `index` vectorises.
    constexpr float uniform(std::uint32_t index) const
    {
        const std::uint32_t word = mix32(mix32(index + std::uint32_t(m_key)) ^ std::uint32_t(m_key >> 32));
        return float(std::int32_t(word >> 8)) * 0x1p-24F;
    }
    constexpr std::uint64_t bits(std::uint64_t index) const { return under(index).m_key; }
    double normal(std::uint64_t index) const;
    /// A standard normal from `uniform(2 · index)` and the next, so that vector code can draw the same.
    double quickNormal(std::uint32_t index) const;
    /// The numbers from 0 to `count` - 1, shuffled.
    std::vector<std::int64_t> permutation(std::int64_t count) const;

private:
    // The finalisers of SplitMix64 and MurmurHash3.
    static constexpr std::uint64_t mix(std::uint64_t word)
    {
        word += 0x9E3779B97F4A7C15;
        word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
        word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
        return word ^ (word >> 31);
    }
    static constexpr std::uint32_t mix32(std::uint32_t word)
    {
        word = (word ^ (word >> 16)) * 0x85EBCA6BU;
        word = (word ^ (word >> 13)) * 0xC2B2AE35U;
        return word ^ (word >> 16);
    }

    std::uint64_t m_key;
};

} // namespace netloom
