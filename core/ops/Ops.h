#pragma once

#include "ops/Window.h"

#include <array>
#include <variant>

/// The operations that layers lower to and back ends implement. Each comment lists the op's inputs; every op has one
/// output. Values lie in memory as batch, T, D, H, W, C, whatever order their layer shows.
namespace netloom::op {

/// An index into the step's controls: numbers that may change from step to step without a new plan.
using Control = int;

/// x, weight (filters, taps…, channels / groups), optional bias.
struct Conv {
    Window window;
    std::int64_t groups = 1;
};

/// x, weight (units, channels), optional bias. Works on C at every position.
struct Linear {};

enum class Reduction { Max, Average };

/// x. Ties go to the first maximum.
struct Pool {
    Reduction reduction = Reduction::Max;
    Window window;
    bool countPadding = true;
};

/// x. Over every axis but C.
struct GlobalPool {
    Reduction reduction = Reduction::Average;
};

/// x, weight, bias, running mean, running variance. Compute may not change the running pair, so in place of their
/// gradients the backward pass gives `momentum` times the batch's mean and unbiased variance, for Update to blend in.
struct BatchNorm {
    double epsilon = 1e-5;
    double momentum = 0.1;
    /// Use the running statistics in training too.
    bool frozen = false;
};

enum class Function {
    Relu,
    Relu6,
    LeakyRelu,
    Elu,
    Selu,
    Gelu,
    Silu,
    Mish,
    HardSwish,
    HardSigmoid,
    Softplus,
    Sigmoid,
    Tanh
};

/// As a model file writes them, in the order of the enum.
inline constexpr std::array<std::string_view, 13> functionNames{
    "relu", "relu6",     "leaky_relu",  "elu",      "selu",    "gelu", "silu",
    "mish", "hardswish", "hardsigmoid", "softplus", "sigmoid", "tanh"};

inline constexpr double seluScale = 1.0507009873554805;
inline constexpr double seluDepth = 1.6732632423543772;

/// x.
struct Activation {
    Function function = Function::Relu;
    double slope = 0.01;
};

/// x. Over C.
struct Softmax {
    bool log = false;
};

/// x. An element is dropped where its draw is below the rate; see `StepData::draws`.
struct Dropout {
    Control rate = 0;
    /// The hash of the layer's path.
    std::uint64_t stream = 0;
    /// Draw once a channel, not once an element.
    bool channels = false;
};

/// x. Gives (x - mean) / deviation, with one entry a channel.
struct Standardise {
    std::vector<double> mean;
    std::vector<double> deviation;
};

/// x. Reads the elements in the input's axis order and writes them in the output's. The only op that sees orders.
struct Reorder {};

/// Two or more values, lined up by role and broadcast over missing or size-1 axes.
struct Add {};

/// Two or more values.
struct Concat {
    char role = 'C';
};

enum class LossKind { CrossEntropy, SquaredError };

/// prediction, target. Gives one double: the summed loss over the `divisor` control. Its backward pass takes no
/// gradient and starts from `weight`. A cross-entropy target is class numbers, or shares shaped like the prediction.
struct Loss {
    LossKind kind = LossKind::CrossEntropy;
    Control divisor = 0;
    double weight = 1;
    /// Empty for all ones.
    std::vector<double> classWeights;
    double smoothing = 0;
};

/// logits, target as for cross-entropy. Gives one double: the positions where the largest logit is the target's class.
struct CountCorrect {};

/// A value and a second one of the same size, which is added onto the first in place. Sums gradients.
struct Accumulate {};

/// A run of elements in the flat buffers of the parameter store.
struct Range {
    std::int64_t offset = 0;
    std::int64_t count = 0;
};

/// The flat gradients. Gives two doubles: the sums of squares of `gradients` and of `statistics`.
struct SumSquares {
    std::vector<Range> gradients;
    std::vector<Range> statistics;
};

struct Optimizer {
    enum class Kind { Sgd, Adam };
    Kind kind = Kind::Adam;
    double momentum = 0;
    bool nesterov = false;
    double beta1 = 0.9;
    double beta2 = 0.999;
    double epsilon = 1e-8;

    /// How many numbers it keeps for each weight.
    int stateCount() const { return kind == Kind::Adam ? 2 : momentum != 0 ? 1 : 0; }
};

/// The flat weights, gradients and each flat optimiser state. Changes weights and states in place, and has no output.
struct Update {
    struct Learned {
        Range range;
        double l1 = 0;
        double l2 = 0;
        double rateMultiplier = 1;
    };
    /// weight = keep · weight + gradient.
    struct Blended {
        Range range;
        double keep = 0;
    };
    Optimizer optimizer;
    Control learningRate = 0;
    Control weightDecay = 0;
    std::vector<Learned> learned;
    std::vector<Blended> blended;
};

using Any = std::variant<Conv, Linear, Pool, GlobalPool, BatchNorm, Activation, Softmax, Dropout, Standardise, Reorder,
                         Add, Concat, Loss, CountCorrect, Accumulate, SumSquares, Update>;

/// The name of the op's type, such as "Conv".
std::string_view name(const Any& op);

} // namespace netloom::op
