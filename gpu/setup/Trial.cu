// A toolkit that compiles this can build the plug-in. It is the C and C++ libraries' headers that an nvcc trips over.
#include <cublas_v2.h>
#include <cuda.h>
#include <cudnn.h>

#include <array>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

extern "C" __global__ void trial(float* value)
{
    *value = rsqrtf(*value);
}
