#pragma once

#include <filesystem>
#include <string>

namespace netloom {

/// An event log as CSV, with a line for each step. That of an epoch's last step also has its scores. Throws an Error.
std::string eventTable(const std::filesystem::path& log);

} // namespace netloom
