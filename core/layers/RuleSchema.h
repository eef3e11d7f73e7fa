#pragma once

#include "layers/Schema.h"
#include "ops/Ops.h"

/// The `optimizer` and `schedule` objects, which a model's `training` and each layer with parameters may hold.
namespace netloom {

/// The settings of both, keyed `{prefix}optimizer.type` and so on.
Schema ruleAttributes(const std::string& prefix);

/// Each reads one such object, or null for the defaults. It must outlive the result.
Settings optimizerSettings(const Value& optimizer);
Settings scheduleSettings(const Value& schedule);

op::Optimizer optimizerOf(const Settings& optimizer);

} // namespace netloom
