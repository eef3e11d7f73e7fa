#pragma once

#include "checkup/Report.h"

namespace netloom::checkup {

/// "The four cases: 4 passed, 1 failed, in 3.2 s".
std::string summaryLine(const PartReport& part);
/// The verdict, the first failures and the speed.
std::string summaryText(const Report& report);
/// The whole file: the machine, the summary, and every check.
std::string reportText(const Report& report);
bool isReportText(std::string_view text);

} // namespace netloom::checkup
