#include "cpu/ChannelLoops.h"

namespace netloom::cpu {

void maskAndSum(ChannelLoops& loops, Index channels, float* gradient, const float* output, float* biasGradient)
{
    const auto masked = [=](Index index, Index) {
        const float passed = gradient[index];
        return ChannelLoops::Terms{.first = gradient[index] = output[index] > 0 ? passed : 0};
    };
    loops.goThrough({gradient, output});
    if (output && biasGradient)
        loops.sum(masked);
    else if (output)
        loops.forEach(masked);
    else if (biasGradient)
        loops.sum([=](Index index, Index) { return ChannelLoops::Terms{.first = gradient[index]}; });
    for (Index channel = 0; biasGradient && channel < channels; ++channel)
        biasGradient[channel] = float(loops.firstSum(channel));
}

void addBias(ChannelLoops& loops, std::vector<float>& spread, float* output, const float* bias, bool relu)
{
    if (!bias && !relu)
        return;
    loops.goThrough({output});
    loops.spread(spread, [&](Index channel) { return bias ? bias[channel] : 0; });
    loops.forEach([output, wide = spread.data(), floor = reluFloor(relu)](Index index, Index column) {
        output[index] = atLeast(output[index] + wide[column], floor);
    });
}

} // namespace netloom::cpu
