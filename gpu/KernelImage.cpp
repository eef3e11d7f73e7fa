#include "gpu/Device.h"

// ccache:disable, since it cannot see the included file change.
asm(R"(
    .pushsection .rodata
    .balign 16
    .hidden netloomImageStart, netloomImageEnd
    .globl netloomImageStart, netloomImageEnd
netloomImageStart:
    .incbin ")" NETLOOM_KERNEL_IMAGE R"("
netloomImageEnd:
    .popsection
)");

extern "C" const std::byte netloomImageStart[], netloomImageEnd[];

namespace netloom::gpu {

std::span<const std::byte> kernelImage()
{
    return {netloomImageStart, netloomImageEnd};
}

} // namespace netloom::gpu
