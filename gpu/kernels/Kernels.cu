#define NL_KERNEL_ENTRY(Body)                                                                                          \
    extern "C" __global__ void netloom##Body(const __grid_constant__ Body body, Index count)                           \
    {                                                                                                                  \
        runItems(body, count);                                                                                         \
    }

#include "gpu/kernels/Body.h"

namespace netloom::gpu::kernels {

/// A block must be whole warps, so that the threads of a team stay together.
template <class Body>
__device__ void runItems(const Body& body, Index count)
{
    constexpr Index width = TeamBody<Body> ? Team::size : 1;
    const Index stride = Index(gridDim.x) * blockDim.x / width;
    for (Index item = (Index(blockIdx.x) * blockDim.x + threadIdx.x) / width; item < count; item += stride) {
        if constexpr (TeamBody<Body>)
            body(item, Team());
        else
            body(item);
    }
}

} // namespace netloom::gpu::kernels

#include "gpu/kernels/All.h"
