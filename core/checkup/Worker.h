#pragma once

#include "checkup/Parts.h"
#include "checkup/Supervisor.h"

namespace netloom::checkup {

/// A part's checks, for children that `program` starts with one more argument, which they must hand to `work`.
Job workerJob(const Part& part, bool quick, const std::filesystem::path& folder,
              const std::vector<std::string>& program);

/// Runs the checks that the argument assigns, and answers on standard output.
void work(const std::string& assignment);

} // namespace netloom::checkup
