#pragma once

#include <filesystem>
#include <string>

namespace netloom::hub {

/// In lower-case hexadecimal. Throws an Error if the file cannot be read.
std::string sha256Of(const std::filesystem::path& file);

} // namespace netloom::hub
