#pragma once

#include "diagnosis/DataFixes.h"

/// Changes to a model that might make it fit its data's sequences.
namespace netloom {

/// Makes the Input's T null.
Proposals proposeOpenLength(const Examination& examination, const DataFault& fault);
/// Those that take a value with T and give one without.
std::vector<LayerIndex> layersThatDropSteps(const Examination& examination);
/// For a network that answers once a sample, where the data has an answer at each step.
Proposals proposeKeepingSteps(const Examination& examination);
/// For a sample that is too short or too long for `layer`.
Proposals proposeRoomForLengths(const Examination& examination, LayerIndex layer, std::int64_t longest);

} // namespace netloom
