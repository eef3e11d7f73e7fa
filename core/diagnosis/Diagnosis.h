#pragma once

#include "analysis/Analysis.h"
#include "diagnosis/Diagnostic.h"
#include "diagnosis/Facts.h"

namespace netloom {

/// Every problem with its cause, errors first, and no fixes. Quick enough to run on each keystroke.
std::vector<Diagnostic> diagnose(const Model& model, const Analysis& analysis, const Facts& facts = {});

/// The same list, with fixes. It analyses many copies of the model, so keep it off the GUI thread.
std::vector<Diagnostic> diagnoseWithFixes(const Model& model, const Facts& facts = {},
                                          const std::stop_token& stop = {});

struct Repair {
    Model model;
    /// In the order applied, each with only the fix that was chosen.
    std::vector<Diagnostic> fixed;
    std::vector<Diagnostic> left;
};

/// Applies the best automatic fix of each error and warning until nothing fixable remains.
Repair repair(const Model& model, const Facts& facts = {});

/// Why the model cannot be trained as it stands, if there is a reason: an error, no loss or no data.
std::optional<Diagnostic> trainingObstacle(const Model& model, const std::vector<Diagnostic>& diagnostics);

/// Why a batch norm cannot train with these sizes. Its `layer` is still to fill.
Message batchOfOneMessage(std::int64_t samples, std::int64_t batchSize);

/// How an axis got its size, the first cause first.
std::vector<SizeStep> explainSize(const Analysis& analysis, OriginId origin);

} // namespace netloom
