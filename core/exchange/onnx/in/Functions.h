#pragma once

#include "exchange/onnx/in/Graph.h"

namespace netloom::onnx::in {

/// Gives one number from one of each operand.
using Formula = std::function<double(std::span<const double>)>;

/// Empty unless the node works value by value. An operand that is left out is given as NaN.
Formula formulaOf(const Node& node);
bool givesTruth(const Node& node);

/// The names of Netloom's activation functions, and `tanh_gelu`, which is only close to one.
std::span<const std::string_view> activationNames();
double activate(std::string_view name, double x, double slope = 0);

} // namespace netloom::onnx::in
