#pragma once

#include "analysis/Analysis.h"
#include "layers/Expression.h"

/// A layer's formula as the body of a Python function.
namespace netloom {

class PythonFormula {
public:
    enum class Library { PyTorch, Keras };

    PythonFormula(const Analysis& analysis, LayerIndex layer);

    /// Of the result. For a loss, that is what it takes the mean of.
    const Shape& shape() const { return m_shape; }
    /// The inputs that it reads, and their letters. A formula of numbers alone reads the first, for its shape.
    const std::vector<int>& ports() const { return m_ports; }
    std::string letters() const;
    bool drawsNoise() const;

    /// The inputs must all have these axes, after the batch. With Keras, noise needs `training` and `self.seed`.
    std::vector<std::string> body(const std::string& axes, Library library) const;

private:
    expression::Parsed m_parsed;
    Shape m_shape;
    std::vector<int> m_ports;
};

} // namespace netloom
