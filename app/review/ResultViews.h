#pragma once

#include "charts/Figure.h"
#include "judging/Results.h"
#include "panels/TextTable.h"

/// Results as words, rows and figures.
namespace netloom::gui {

/// "Accuracy 94.4%   Macro F1 0.944   …".
RichText summaryOf(const Results& results);
void showClasses(TextTable& table, const Results& results);

enum class CurveKind { Roc, PrecisionRecall };

/// With a chosen class, the others are faint.
Figure::Content curvesOf(const Results& results, CurveKind kind, std::optional<int> chosen);
/// Predicted against true. Its dots are in the order of the fits.
Figure::Content fitOf(const Results& results);

} // namespace netloom::gui
