#pragma once

#include "graph/Model.h"

/// The settings that a sweep varies, and the values that its trials get.
namespace netloom {

struct SweepAxis {
    std::string key;
    /// Empty for a range.
    Value::Array values;
    double least = 0;
    double most = 0;
    bool isLogarithmic = false;
    bool isWhole = false;

    /// `text` is `a,b,c`, or `least..most`, perhaps with `:log` or `:linear` after it. A range over a hundredfold or
    /// more is logarithmic unless it says otherwise. Throws an Error for a key or a range that the model cannot take.
    static SweepAxis parse(const Model& model, const std::string& key, const std::string& text);

    /// `share` is from 0 to 1.
    Value at(double share) const;
};

/// Each is an object of values by key. In a grid, a range gives `points` values, and the last axis varies fastest.
/// Throws an Error if there would be more than anybody could train.
std::vector<Value> gridOf(std::span<const SweepAxis> axes, std::int64_t points);
/// None comes twice, so there may be fewer than asked for.
std::vector<Value> randomChoices(std::span<const SweepAxis> axes, std::int64_t count, std::uint64_t seed);

/// The range of learning rates to search if nothing else is asked for.
inline constexpr const char* usualRates = "0.0001..0.1";
inline constexpr std::int64_t mostTrials = 10'000;

} // namespace netloom
