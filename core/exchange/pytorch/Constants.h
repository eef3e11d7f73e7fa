#pragma once

#include "base/Value.h"

namespace netloom::pytorch {

/// A module's constant under its comment, in lines of readable length. Empty for null.
std::string constant(const std::string& comment, const std::string& name, const Value& value);

} // namespace netloom::pytorch
