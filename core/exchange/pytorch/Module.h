#pragma once

#include "exchange/Export.h"

namespace netloom::pytorch {

/// One Python file with the class `Model`.
std::string writeModule(const ExportSubject& subject);

} // namespace netloom::pytorch
