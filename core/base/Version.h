#pragma once

#include <string_view>

namespace netloom {

std::string_view version();

} // namespace netloom
