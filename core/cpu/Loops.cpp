#include "cpu/Loops.h"

namespace netloom::cpu {

void maskAndSum(ChannelLoops& loops, Index channels, float* gradient, const float* output, float* biasGradient)
{
    const auto masked = [=](Index index, Index) {
        const float passed = gradient[index];
        return ChannelLoops::Terms{.first = gradient[index] = output[index] > 0 ? passed : 0};
    };
    if (output && biasGradient)
        loops.sum(masked);
    else if (output)
        loops.forEach(masked);
    else if (biasGradient)
        loops.sum([=](Index index, Index) { return ChannelLoops::Terms{.first = gradient[index]}; });
    for (Index channel = 0; biasGradient && channel < channels; ++channel)
        biasGradient[channel] = float(loops.firstSum(channel));
}

} // namespace netloom::cpu
