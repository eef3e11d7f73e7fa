#pragma once

#include "base/Tensor.h"

#include <algorithm>
#include <optional>

namespace netloom {

/// How a layer changes a sample's length: ⌊(scale · length + offset) / divisor⌋, held between 0 and `most`.
struct LengthFormula {
    std::int64_t scale = 1;
    std::int64_t offset = 0;
    std::int64_t divisor = 1;
    std::int64_t most = mostElements;

    std::int64_t operator()(std::int64_t length) const
    {
        return std::clamp<std::int64_t>((scale * length + offset) / divisor, 0, most);
    }
    bool operator==(const LengthFormula&) const = default;
};

/// Where a varying T gets each sample's length: from a feed, or by a formula from the sum of earlier rules' lengths.
struct LengthRule {
    int feed = -1;
    std::vector<int> from;
    LengthFormula formula;
    /// The layer that makes it.
    int layer = -1;

    bool operator==(const LengthRule&) const = default;
};

/// Fills in those of `lengths`, one a rule, that do not come straight from a feed. 0 stands for data that is not there.
inline void deriveLengths(std::span<const LengthRule> rules, std::span<std::int64_t> lengths)
{
    for (std::size_t index = 0; index < rules.size(); ++index) {
        std::int64_t sum = 0;
        bool isMissing = false;
        for (const int part : rules[index].from) {
            sum += lengths[part];
            isMissing |= lengths[part] == 0;
        }
        if (rules[index].feed < 0)
            lengths[index] = isMissing ? 0 : rules[index].formula(sum);
    }
}

/// One thing that a network asks of its data: an Input's values or a loss's target.
struct Feed {
    enum class Kind {
        Values,       ///< A float Input. Float32.
        Indices,      ///< An index Input. Int32.
        ClassTarget,  ///< Class numbers from 0 to `classes` - 1. Int32.
        ValueTarget,  ///< What a regression should give. Float32.
        BinaryTarget, ///< Shares from 0 to 1, which are never standardised. Float32.
    };
    Kind kind = Kind::Values;
    /// The field that it reads: the Input's name, or the loss's `target`.
    std::string field;
    /// The path of the layer that asks.
    std::string layer;
    /// One sample, in the model's axis order. A class target has no `C` axis.
    Shape shape;
    /// For class numbers, also where an index Input serves as a loss's target; otherwise 0.
    std::int64_t classes = 0;
    /// For indices that an Embedding looks up: each must be below this. Otherwise 0.
    std::int64_t vocabulary = 0;
    /// For a target whose T varies: how its lengths follow from the Inputs'. The last rule is its own.
    std::vector<LengthRule> lengthRules;
    /// For indices that pick among the steps of another feed: that feed. Otherwise -1.
    int picksFrom = -1;
    /// For a ValueTarget that may as well be flags: zeros and ones then go in unscaled.
    bool keepsFlags = false;

    bool isTarget() const { return kind != Kind::Values && kind != Kind::Indices; }
    DataType type() const
    {
        return kind == Kind::Indices || kind == Kind::ClassTarget ? DataType::Int32 : DataType::Float32;
    }
    bool operator==(const Feed&) const = default;
};

/// One tensor a feed, in the feeds' order. Each has the sizes `[samples, shape…]`, with a varying T padded to some
/// length of its own. The engine never reads that padding.
struct Batch {
    std::int64_t samples = 0;
    std::vector<Tensor> tensors;
    /// For each feed whose T varies, each sample's true length. An entry, or the whole list, may be empty: an Input's
    /// samples then fill their tensor, and a target's are as long as their predictions.
    std::vector<std::vector<std::int32_t>> lengths;
    /// The samples' numbers in a data set that the engine keeps on the device, if this comes from one. The tensors of
    /// the kept feeds may then be empty.
    std::vector<std::int64_t> numbers;

    /// One rank's part of a batch that several train on.
    struct Share {
        /// Where it starts among all samples of the step.
        std::int64_t first = 0;
        /// No sample was left for this rank. It runs on a stand-in, which counts for nothing.
        bool isSpare = false;
    };
    std::optional<Share> share;

    std::span<const std::int32_t> lengthsOf(std::size_t feed) const
    {
        return feed < lengths.size() ? std::span(lengths[feed]) : std::span<const std::int32_t>();
    }
};

} // namespace netloom
