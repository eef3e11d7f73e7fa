#include "ops/Ops.h"

#include <cmath>

namespace netloom::op {

int Optimizer::stateCount() const
{
    const int velocity = momentum != 0 ? 1 : 0;
    if (kind == Kind::Sgd)
        return velocity;
    if (kind == Kind::RmsProp)
        return 1 + velocity;
    return kind == Kind::Adagrad ? 1 : 2;
}

int Update::stateCount() const
{
    int count = 0;
    for (const Rule& rule : rules)
        count = std::max(count, rule.optimizer.stateCount());
    return count;
}

double sinusoid(std::int64_t step, std::int64_t channel, std::int64_t width)
{
    constexpr double longestPeriod = 10000;
    const double angle = double(step) / std::pow(longestPeriod, double(channel - channel % 2) / double(width));
    return channel % 2 == 0 ? std::sin(angle) : std::cos(angle);
}

std::string_view name(const Any& op)
{
    constexpr std::array names{"Conv",       "ConvTranspose", "Linear",    "Lookup",       "Scale",        "Pool",
                               "GlobalPool", "BatchNorm",     "LayerNorm", "GroupNorm",    "ResponseNorm", "Activation",
                               "Prelu",      "Softmax",       "Dropout",   "Noise",        "Standardise",  "Reorder",
                               "Resample",   "Add",           "Combine",   "Concat",       "Recurrent",    "Attention",
                               "Positions",  "Loss",          "Metric",    "TargetWeight", "Accumulate",   "SumSquares",
                               "Update",     "Map",           "OneHot",    "Gather"};
    static_assert(names.size() == std::variant_size_v<Any>);
    return names[op.index()];
}

} // namespace netloom::op
