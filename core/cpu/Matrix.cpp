#include "cpu/Matrix.h"

#include <oneapi/dnnl/dnnl.h>

#include <stdexcept>

namespace netloom::cpu {

void multiply(const Matrix& left, const Matrix& right, const Matrix& result, float keep, float scale)
{
    const auto flag = [](const Matrix& matrix) { return matrix.transposed ? 'T' : 'N'; };
    if (dnnl_sgemm(flag(left), flag(right), left.rows, right.columns, left.columns, scale, left.start, left.pitch,
                   right.start, right.pitch, keep, result.start, result.pitch) != dnnl_success)
        throw std::runtime_error("could not multiply matrices");
}

} // namespace netloom::cpu
