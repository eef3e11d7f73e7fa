#include "gpu/own/OwnKernels.h"

namespace netloom::gpu {
namespace {

class OwnKernels final : public Library {
public:
    Recipes recipesFor(const KernelRequest&) override { return {}; }
};

} // namespace

std::unique_ptr<Library> makeOwnKernels(Device&)
{
    return std::make_unique<OwnKernels>();
}

} // namespace netloom::gpu
