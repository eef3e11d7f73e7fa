#pragma once

#include "exchange/Draft.h"

namespace netloom::dl4j {

/// A model zip's `coefficients.bin`: all parameters in one row, with nothing to say where each starts. They are taken
/// in order, and reach the draft only if the layers account for the whole row.
class Coefficients {
public:
    /// For a file without weights.
    Coefficients() = default;
    /// Throws an Error.
    Coefficients(std::string_view bytes, const Draft& draft);

    bool exist() const { return !m_numbers.empty(); }
    /// The next numbers, row-major. Nothing if there are none, or their place is unknown.
    std::optional<Tensor> take(const Sizes& sizes);
    /// After a layer whose count is unknown.
    void losePlace() { m_isLost = true; }
    void keep(const std::string& layer, const std::string& part, std::optional<Tensor> tensor);
    void handOver(Draft& draft);

private:
    struct Kept {
        std::string layer;
        std::string part;
        Tensor tensor;
    };

    std::vector<float> m_numbers;
    std::size_t m_next = 0;
    bool m_isLost = false;
    bool m_ranOut = false;
    std::vector<Kept> m_kept;
};

std::optional<Tensor> permuted(const std::optional<Tensor>& tensor, const std::vector<std::size_t>& order);

} // namespace netloom::dl4j
