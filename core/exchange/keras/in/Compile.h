#pragma once

#include "exchange/keras/in/Steps.h"

/// What `compile` was given: Keras 3's `compile_config`, or the older `training_config`.
namespace netloom::keras::in {

/// `layers` holds the results of `outputs`.
void addLosses(Draft& draft, const Value& compiled, const std::vector<Output>& outputs,
               const std::vector<std::string>& layers);
void setOptimizer(Draft& draft, const Value& compiled);

} // namespace netloom::keras::in
