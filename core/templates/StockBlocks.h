#pragma once

#include "base/Message.h"
#include "graph/Model.h"

namespace netloom {

/// A model with no layers of its own, which holds the blocks that ship with the program.
const Model& stockBlocks();

struct StockBlock {
    std::string name;
    Message help;
    /// The setting that must equal the channels that come in, if there is one.
    std::string channelSetting;
};

/// In the palette's order.
const std::vector<StockBlock>& stockBlockList();

} // namespace netloom
