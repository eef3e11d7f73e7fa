#pragma once

#include "exchange/Export.h"
#include "exchange/keras/out/Losses.h"

namespace netloom::keras::out {

/// The functions `compile_model` and `fit`. Empty if there is no loss.
std::string writeTraining(const ExportSubject& subject, const Objective& objective, const std::vector<Holder>& holders,
                          std::vector<Message>& notes);

} // namespace netloom::keras::out
