#pragma once

#include "checkup/Checkup.h"
#include "cli/Arguments.h"

namespace netloom::cli {

/// `doctor --report`.
class CardCheck {
public:
    void declare(Options& options);
    bool isAskedFor() const { return !m_report.path.empty() || !m_assignment.empty(); }
    Exit run(bool json);

private:
    OutputFile m_report;
    checkup::Options m_options;
    std::string m_assignment;
};

} // namespace netloom::cli
