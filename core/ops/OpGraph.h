#pragma once

#include "base/Batch.h"
#include "ops/Ops.h"

namespace netloom {

/// Indices into the lists of an OpGraph.
using ValueId = int;
using OriginId = int;
using LengthId = int;
using LayerIndex = int;
inline constexpr int none = -1;

/// Why an axis has its size. A layer that leaves a size alone passes its origin on.
struct SizeOrigin {
    enum class Kind { Setting, Window, Product, Sum, Formula };
    Kind kind = Kind::Setting;
    LayerIndex layer = none;
    char role = 0;
    std::int64_t size = 0;
    /// For a Setting: the attribute that gave the size.
    std::string attribute;
    /// The sizes that this one was worked out from.
    std::vector<OriginId> from;
    WindowAxis window;
    /// For a Formula: "7 × 2".
    std::string arithmetic;
};

/// What a layer needs of a length, beyond its being at least 1. Only the data can tell if that holds.
struct LengthCheck {
    enum class Kind { Equal, AtLeast, AtMost };
    Kind kind = Kind::Equal;
    LengthId length = none;
    /// What it is compared with. A rule with no feed and nothing to sum is a constant.
    LengthId bound = none;
    LayerIndex layer = none;
};

struct ValueInfo {
    enum class Source { Feed, Parameter, Op };
    Source source = Source::Op;
    /// Into the graph's feeds, parameters or ops.
    int index = none;
    /// A parameter is one flat axis.
    Shape shape;
    /// Float32 stands for the precision of the plan; Float64 is for sums that go to the host.
    DataType type = DataType::Float32;
    /// One for each axis of the shape.
    std::vector<OriginId> origins;
    /// Set where T varies.
    LengthId length = none;
    /// False for parameters, their parts, and sums.
    bool batched = true;

    OriginId origin(char role) const { return shape.has(role) ? origins[shape.axes.find(role)] : none; }
};

struct Initialiser {
    enum class Kind { Constant, Uniform, Normal, Orthogonal };
    Kind kind = Kind::Constant;
    /// The constant, the bound or the standard deviation.
    double scale = 0;
};

struct Parameter {
    enum class Kind {
        Weight,
        Bias,
        Statistic, ///< Blended from batches, not learned.
        Counter,   ///< Counts training batches. It stays on the host, and no op reads it.
    };
    Kind kind = Kind::Weight;
    /// As in a weights file: `conv1.weight`.
    std::string name;
    /// As in a weights file. In memory, axis 1 comes last.
    Sizes sizes;
    Initialiser initialiser;
    /// The layer that owns it.
    LayerIndex layer = none;
    ValueId value = none;
    bool frozen = false;
    double l1 = 0;
    double l2 = 0;
    double rateMultiplier = 1;
    /// Which of the Update's rules it follows.
    int rule = 0;

    bool isLearnable() const { return kind == Kind::Weight || kind == Kind::Bias; }
};

struct Op {
    op::Any kind;
    std::vector<ValueId> inputs;
    ValueId output = none;
    LayerIndex layer = none;
};

/// Some of a feed's indices reach a layer that takes only those from 0 to `limit` - 1.
struct IndexLimit {
    LayerIndex layer = none;
    std::int64_t limit = 0;
    bool isVocabulary = false;
    /// The feed's channels that reach it. With no count, all do.
    std::int64_t first = 0;
    std::int64_t step = 1;
    std::optional<std::int64_t> count;

    bool covers(std::int64_t channel) const
    {
        return !count || (channel >= first && (channel - first) % step == 0 && (channel - first) / step < *count);
    }
};

struct GraphFeed {
    Feed feed;
    ValueId value = none;
    std::vector<IndexLimit> limits;
    /// False where only its lengths count, so that a batch may leave it empty.
    bool isRead = true;
};

/// A loss layer, and the values that report on it.
struct Head {
    LayerIndex layer = none;
    /// Index of its Loss op.
    int op = none;
    /// Index of its Metric op. Only a formula may have none.
    int metric = none;
    /// What the layer receives, and what it compares that with, if anything.
    ValueId prediction = none;
    ValueId target = none;
    /// The feed that its target comes from unchanged, if any.
    int targetFeed = none;
    /// Index of a TargetWeight op, for class weights on a target that the host cannot see.
    int weighing = none;
};

struct GraphOutput {
    LayerIndex layer = none;
    ValueId value = none;
    /// The layer's path, or the name of the use of a block whose result it is.
    std::string name;
};

/// A network as ops, inputs first. The batch size and varying lengths are left open.
struct OpGraph {
    std::vector<std::string> layerPaths;
    std::vector<ValueInfo> values;
    std::vector<Op> ops;
    std::vector<GraphFeed> feeds;
    std::vector<Parameter> parameters;
    std::vector<Head> heads;
    std::vector<GraphOutput> outputs;
    std::vector<SizeOrigin> origins;
    std::vector<LengthRule> lengths;
    std::vector<LengthCheck> lengthChecks;
    /// The starting value of each control.
    std::vector<double> controls;

    std::vector<Feed> feedList() const;
    /// For each feed, whether the outputs depend on its values or its lengths.
    std::vector<bool> feedsBehindOutputs() const;
    std::int64_t learnableCount() const;
    const op::Loss& loss(const Head& head) const { return std::get<op::Loss>(ops[head.op].kind); }
    bool needsWeighing(const Head& head) const { return head.weighing != none && !loss(head).classWeights.empty(); }
    std::optional<op::Metric::Kind> metric(const Head& head) const;
    /// The first that has a metric, or else the first. There must be one.
    const Head& leadingHead() const;
    /// The first layer, if any, that has only the batch to take a variance over, and so cannot train on one sample.
    LayerIndex normOverBatchAlone() const;
    /// The origins behind a size, the first cause first. Where several sizes merge, it follows the first.
    std::vector<OriginId> trail(OriginId origin) const;
};

} // namespace netloom
