#pragma once

#include "base/Tensor.h"

namespace netloom {

/// One thing that a network asks of its data: an Input's values or a loss's target.
struct Feed {
    enum class Kind {
        Values,      ///< A float Input. Float32.
        Indices,     ///< An index Input. Int32.
        ClassTarget, ///< Class numbers from 0 to `classes` - 1. Int32.
        ValueTarget, ///< What a regression should give. Float32.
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

    bool isTarget() const { return kind == Kind::ClassTarget || kind == Kind::ValueTarget; }
    DataType type() const
    {
        return kind == Kind::Indices || kind == Kind::ClassTarget ? DataType::Int32 : DataType::Float32;
    }
    bool operator==(const Feed&) const = default;
};

/// One tensor a feed, in the feeds' order. Each has the sizes `[samples, shape…]`, with a varying length made definite.
struct Batch {
    std::int64_t samples = 0;
    std::vector<Tensor> tensors;
};

} // namespace netloom
