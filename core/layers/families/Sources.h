#pragma once

#include "layers/Lowering.h"

/// Follows a value back to the data that it comes from.
namespace netloom {

/// The feed whose numbers the value holds, all of them and with zeros as padding; otherwise `none`.
int feedBehind(const OpGraph& graph, ValueId value);

/// Tells the feed behind these indices that the layer takes only those below `limit`.
void limitIndices(Lowering& layer, ValueId indices, std::int64_t limit, bool isVocabulary);

} // namespace netloom
