#pragma once

#include "exchange/Export.h"

namespace netloom::pytorch {

/// One Python file with the class `Model`.
std::string writeModule(const ExportSubject& subject);
bool isUntouched(std::string_view bytes);

} // namespace netloom::pytorch
