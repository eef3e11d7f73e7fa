#pragma once

#include "base/Batch.h"
#include "ops/Ops.h"

namespace netloom {

/// Indices into the lists of an OpGraph.
using ValueId = int;
using OriginId = int;
using LayerIndex = int;
inline constexpr int none = -1;

/// Why an axis has its size. A layer that leaves a size alone passes its origin on.
struct SizeOrigin {
    enum class Kind { Setting, Window, Product, Sum };
    Kind kind = Kind::Setting;
    LayerIndex layer = none;
    char role = 0;
    std::int64_t size = 0;
    /// For a Setting: the attribute that gave the size.
    std::string attribute;
    /// The sizes that this one was worked out from.
    std::vector<OriginId> from;
    WindowAxis window;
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
    /// Where T varies: the feed whose length it has.
    int lengthFeed = none;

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

    bool isLearnable() const { return kind == Kind::Weight || kind == Kind::Bias; }
};

struct Op {
    op::Any kind;
    std::vector<ValueId> inputs;
    ValueId output = none;
    LayerIndex layer = none;
};

struct GraphFeed {
    Feed feed;
    ValueId value = none;
};

/// A loss layer, and the values that report on it.
struct Head {
    LayerIndex layer = none;
    /// Index of its Loss op.
    int op = none;
    /// The output of its CountCorrect op, if it has classes.
    ValueId correct = none;
    /// The feed that its target comes from unchanged, if any.
    int targetFeed = none;
};

struct GraphOutput {
    LayerIndex layer = none;
    ValueId value = none;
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
    /// The starting value of each control.
    std::vector<double> controls;

    std::vector<Feed> feedList() const;
    std::int64_t learnableCount() const;
    /// The first layer, if any, that has only the batch to take a variance over, and so cannot train on one sample.
    LayerIndex normOverBatchAlone() const;
    /// The origins behind a size, the first cause first. Where several sizes merge, it follows the first.
    std::vector<OriginId> trail(OriginId origin) const;
};

} // namespace netloom
