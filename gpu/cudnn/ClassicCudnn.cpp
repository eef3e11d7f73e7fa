#include "gpu/cudnn/ClassicCudnn.h"

namespace netloom::gpu {
namespace {

class ClassicCudnn final : public Library {
public:
    Recipes recipesFor(const KernelRequest&) override { return {}; }
};

} // namespace

std::unique_ptr<Library> makeClassicCudnn(Device&)
{
    return std::make_unique<ClassicCudnn>();
}

} // namespace netloom::gpu
