#pragma once

#include "exchange/Export.h"
#include "exchange/pytorch/Python.h"

namespace netloom::pytorch {

struct TrainingCode {
    /// Of the class `Model`.
    std::string methods;
    /// The function `fit`, which follows the class.
    std::string loop;
    /// The loop needs each loss with its count, from the method `loss_terms`.
    bool needsTerms = false;
};

/// `attributes` has the expression for each layer's module.
TrainingCode writeTraining(const ExportSubject& subject, const Lines& attributes);

} // namespace netloom::pytorch
