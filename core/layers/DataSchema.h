#pragma once

#include "layers/Schema.h"

namespace netloom {

/// The settings under `data`, keyed by dotted path.
Schema dataSettings();

/// Whether a source's own object may hold this key of `data`.
bool isSourceOption(std::string_view key);
/// Whether the option says what the data means, and not how one file is written. The other sources then follow what
/// the training source's own object says.
bool isSharedOption(std::string_view key);

} // namespace netloom
