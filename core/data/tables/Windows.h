#pragma once

#include "data/Source.h"

namespace netloom {

/// Makes each sample a window of a table's rows, in order of time. In a table of sequences, no window spans two. Throws
/// an Error if there is no room for one.
void cutWindows(Source& table, const ReadOptions& options);

} // namespace netloom
