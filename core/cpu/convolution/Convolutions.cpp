#include "cpu/convolution/Convolutions.h"

namespace netloom::cpu {

KernelPointer makeKernel(const op::Conv&, const KernelRequest& request)
{
    return makeOneDnnConvolution(request);
}

KernelPointer makeKernel(const op::ConvTranspose&, const KernelRequest& request)
{
    return makeOneDnnConvolution(request);
}

} // namespace netloom::cpu
