#pragma once

#include "ops/Window.h"

#include <array>
#include <limits>
#include <variant>

/// The operations that layers lower to and back ends implement. Each comment lists the op's inputs; every op has one
/// output. Values lie in memory as batch, T, D, H, W, C, whatever order their layer shows.
///
/// Where T varies, each sample's real steps come first. The padding after them holds finite numbers that mean nothing,
/// and its gradient is zero. A "masked" op reads no padding and writes zeros there; the others treat all steps alike.
namespace netloom::op {

/// An index into the step's controls: numbers that may change from step to step without a new plan.
using Control = int;

/// x, weight (filters, taps…, channels / groups), optional bias.
struct Conv {
    Window window;
    std::int64_t groups = 1;
};

/// x, weight (channels, taps…, filters / groups), optional bias. The window is that of the convolution from the output
/// back to x, so `after` may be negative, but by less than the stride.
struct ConvTranspose {
    Window window;
    std::int64_t groups = 1;
};

/// x, weight (units, channels), optional bias. Works on C at every position.
struct Linear {};

/// indices, weight (vocabulary, width).
struct Lookup {};

/// x, weight, optional bias, with one entry a channel.
struct Scale {};

enum class Reduction { Max, Average };

/// x. Masked. Ties go to the first maximum.
struct Pool {
    Reduction reduction = Reduction::Max;
    Window window;
    bool countPadding = true;
};

/// x. Masked. Over every axis but C.
struct GlobalPool {
    Reduction reduction = Reduction::Average;
};

/// x, weight, bias, running mean, running variance. Masked. Compute may not change the running pair, so in place of
/// their gradients the backward pass gives `momentum` times the batch's mean and unbiased variance, for Update to
/// blend.
struct BatchNorm {
    double epsilon = 1e-5;
    double momentum = 0.1;
    /// Use the running statistics in training too.
    bool frozen = false;
    /// The batch is one rank's share. Each pass then adds up one Sums a channel over all ranks, once.
    bool spansRanks = false;

    /// Of x and x², and in the backward pass of dy and dy · the standardised x.
    struct Sums {
        double rows = 0;
        double first = 0;
        double second = 0;
    };
    static constexpr std::int64_t sumsPerChannel = 3;
};

/// x, weight, and a bias if it is centred. Masked. Over C.
struct LayerNorm {
    double epsilon = 1e-5;
    /// False divides by the root mean square, and subtracts no mean.
    bool centred = true;
};

/// x, optional weight and bias. Masked. Over one sample's positions and one group of its channels.
struct GroupNorm {
    std::int64_t groups = 1;
    double epsilon = 1e-5;
};

/// x. Gives x / (k + alpha · the mean square of `size` channels) ^ beta. An even window reaches further down.
struct ResponseNorm {
    std::int64_t size = 5;
    double alpha = 1e-4;
    double beta = 0.75;
    double k = 1;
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

/// x. Masked. What a formula does to each value on its own.
struct Map {
    enum class Kind {
        Fill,  ///< `number`, whatever x is.
        Shift, ///< x + `number`.
        Times, ///< x · `number`.
        Power, ///< x ^ `number`.
        Exp,
        Log,
        Abs,
    };
    Kind kind = Kind::Fill;
    double number = 0;
};

/// Class numbers. Appends C, with a 1 for each one's class and zeros for the others.
struct OneHot {};

/// x (T, C), indices (T). Masked. Gives the steps of each sample that they number, or zeros where it has none such.
struct Gather {};

/// x, slopes: one, or one a channel.
struct Prelu {};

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

/// x. In training, adds `deviation` times `Draws::quickNormal`.
struct Noise {
    Control deviation = 0;
    std::uint64_t stream = 0;
};

/// x. Gives (x - mean) / deviation, with one entry a channel.
struct Standardise {
    std::vector<double> mean;
    std::vector<double> deviation;
};

/// x. Reads the elements in the input's axis order and writes them in the output's. The only op that sees orders.
struct Reorder {};

/// x, which may hold indices. Each place along `role` is a weighted sum of a few of x's, which `tapsOf` lists. Masked
/// along T.
struct Resample {
    enum class Kind {
        Shift,    ///< Place i is place origin + start + i · step. Outside x, `edge` decides.
        Tile,     ///< Copies of x, end to end.
        Shuffle,  ///< Interleaves `step` groups.
        Nearest,  ///< Enlarges by `step`.
        Linear,   ///< The same, interpolating between cell centres.
        Adaptive, ///< Averages over equal shares of x, rounded outwards.
        Total,    ///< The sum of all places, in one.
    };
    /// What a shift counts from.
    enum class Origin {
        Start,
        End,       ///< A start before x's own is moved up to it, as in a Python slice.
        Centred,   ///< Lines the middles up, with any odd cell at the end.
        EndsAlign, ///< Lines the last places up.
    };
    enum class Edge { Zeros, Reflect, Repeat };

    char role = 'C';
    Kind kind = Kind::Shift;
    Origin origin = Origin::Start;
    Edge edge = Edge::Zeros;
    std::int64_t start = 0;
    std::int64_t step = 1;
};

/// One or more values, lined up by role and broadcast over missing or size-1 axes.
struct Add {
    /// One for each input. Empty for all ones.
    std::vector<double> factors;
};

/// Two values, lined up as for Add. Masked. Equal maxima or minima get half the gradient each.
struct Combine {
    enum class Kind { Multiply, Maximum, Minimum, Divide, Power };
    Kind kind = Kind::Multiply;
};

/// Two or more values. Never along a T that varies.
struct Concat {
    char role = 'C';
};

/// x (T, C), then for each direction: input weight (gates · units, C), state weight (gates · units, units), and a bias
/// for each. Masked. Gates are in PyTorch's order, and the directions' results lie side by side.
struct Recurrent {
    enum class Cell { Tanh, Relu, Lstm, Gru };
    enum Part { InputWeight, StateWeight, InputBias, StateBias, PartCount };

    Cell cell = Cell::Lstm;
    bool bidirectional = false;
    /// Give each direction's final state, and no T axis.
    bool last = false;

    int directions() const { return bidirectional ? 2 : 1; }
    int gates() const { return cell == Cell::Lstm ? 4 : cell == Cell::Gru ? 3 : 1; }
    static std::size_t port(int direction, Part part) { return 1 + direction * PartCount + part; }
};

/// queries, keys and values (T, C), or one input with the three side by side along C. Masked. Dropout acts on the
/// shares: the draws of a sample go under its head, then under its query, and are indexed by the key.
struct Attention {
    std::int64_t heads = 1;
    bool causal = false;
    Control dropout = 0;
    std::uint64_t stream = 0;
};

/// x (T, C), optional table (steps, C). Adds each step's row, or without a table, `sinusoid`. Masked.
struct Positions {};

enum class LossKind { CrossEntropy, BinaryCrossEntropy, SquaredError, AbsoluteError, Huber, Mean };

/// prediction, target. Masked. Gives one double: the summed loss over the `divisor` control. Its backward pass takes no
/// gradient and starts from `weight`. A cross-entropy target is class numbers, or shares shaped like the prediction.
/// A Mean has no target: its one input is the loss of each element.
struct Loss {
    LossKind kind = LossKind::CrossEntropy;
    Control divisor = 0;
    double weight = 1;
    /// Empty for all ones.
    std::vector<double> classWeights;
    double smoothing = 0;
    /// Where the Huber loss turns from a square to a line.
    double delta = 1;
};

/// prediction, target as for a loss. Masked. Gives one double, a sum.
struct Metric {
    enum class Kind {
        RightClass, ///< The positions where the largest logit is the target's class.
        RightSide,  ///< The elements whose logit is above 0 just where the target is above a half.
        SquaredError,
    };
    Kind kind = Kind::RightClass;
};

/// A cross-entropy's target. Masked. Gives one double: its summed class weights, which the loss is divided by.
struct TargetWeight {
    std::vector<double> classWeights;
};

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
    enum class Kind { Adam, AdamW, Sgd, RmsProp, Adagrad, Adadelta };
    Kind kind = Kind::Adam;
    double momentum = 0;
    bool nesterov = false;
    /// What a step keeps of the mean gradient: Adam's beta1.
    double meanDecay = 0.9;
    /// The same for mean squares: Adam's beta2, RMSprop's alpha, Adadelta's rho.
    double squareDecay = 0.999;
    double epsilon = 1e-8;

    /// How many numbers it keeps for each weight. A mean of squared gradients comes first.
    int stateCount() const;
};

/// As a model file writes them, in the order of the enum.
inline constexpr std::array<std::string_view, 6> optimizerNames{"adam",    "adamw",   "sgd",
                                                                "rmsprop", "adagrad", "adadelta"};

/// The flat weights, gradients and each flat optimiser state. Changes weights and states in place, and has no output.
struct Update {
    enum Input { Weights, Gradients, FirstState, SecondState };

    struct Rule {
        Optimizer optimizer;
        Control learningRate = 0;
        Control weightDecay = 0;
    };
    struct Learned {
        Range range;
        int rule = 0;
        double l1 = 0;
        double l2 = 0;
        double rateMultiplier = 1;
    };
    /// weight = keep · weight + gradient. With a `keep` of 0 the old weight is not read.
    struct Blended {
        Range range;
        double keep = 0;
    };
    std::vector<Rule> rules;
    /// A learned gradient is first multiplied by this, and then held within the limit.
    Control gradientScale = 0;
    double gradientLimit = std::numeric_limits<double>::infinity();
    std::vector<Learned> learned;
    std::vector<Blended> blended;

    int stateCount() const;
};

using Any = std::variant<Conv, ConvTranspose, Linear, Lookup, Scale, Pool, GlobalPool, BatchNorm, LayerNorm, GroupNorm,
                         ResponseNorm, Activation, Prelu, Softmax, Dropout, Noise, Standardise, Reorder, Resample, Add,
                         Combine, Concat, Recurrent, Attention, Positions, Loss, Metric, TargetWeight, Accumulate,
                         SumSquares, Update, Map, OneHot, Gather>;

/// The sinusoidal encoding of one step, in one of `width` channels.
double sinusoid(std::int64_t step, std::int64_t channel, std::int64_t width);

/// The name of the op's type, such as "Conv".
std::string_view name(const Any& op);

} // namespace netloom::op
