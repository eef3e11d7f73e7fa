#pragma once

#include "layers/Expression.h"
#include "layers/families/Families.h"

namespace netloom {

LayerType formulaLayer();
Attribute expressionAttribute(Message help, const char* starter);
Message expressionSummary(const Settings& settings, std::size_t inputCount);

/// The layer's `expression`. It has no terms after a failure.
expression::Parsed parsedExpression(Lowering& layer);
/// Emits the ops of an expression whose letters stand for `values`.
ValueId computed(Lowering& layer, const expression::Parsed& parsed, const std::vector<ValueId>& values);

} // namespace netloom
