#pragma once

#include "storage/Downloads.h"

namespace netloom::cli {

/// Checks and downloads, with progress on standard error. Throws an Error.
void fetchFiles(const std::vector<hub::File>& files, const std::stop_token& stop = {});

} // namespace netloom::cli
