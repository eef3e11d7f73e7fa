#pragma once

#include "exchange/onnx/in/Net.h"

namespace netloom::onnx::in {

/// Adds the stages that are needed as layers. Each of the net's outputs takes its name from `outputNames`.
void addLayers(const Net& net, const std::vector<std::string>& outputNames, Draft& draft);

} // namespace netloom::onnx::in
