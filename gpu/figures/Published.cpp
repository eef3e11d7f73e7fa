#include "base/Json.h"
#include "gpu/figures/Figures.h"

// ccache:disable, since it cannot see the included file change.
asm(R"(
    .pushsection .rodata
    .hidden netloomFigures
    .globl netloomFigures
netloomFigures:
    .incbin ")" NETLOOM_FIGURES R"("
    .byte 0
    .popsection
)");

extern "C" const char netloomFigures[];

namespace netloom::gpu::figures {

Value::Array published()
{
    return parseJson(netloomFigures, "hardware-figures.json")["cases"].items();
}

} // namespace netloom::gpu::figures
