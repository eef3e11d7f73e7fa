#include "gpu/cudnn/ClassicCudnn.h"

#include "gpu/cudnn/Recipes.h"

namespace netloom::gpu {
namespace {

class ClassicCudnn final : public Library {
public:
    explicit ClassicCudnn(Device& device) : m_device(device), m_algorithms(device) {}

    Recipes recipesFor(const KernelRequest& request) override
    {
        const auto forOp = [&]<class Op>(const Op& op) -> Recipes {
            if constexpr (std::is_same_v<Op, op::Conv> || std::is_same_v<Op, op::ConvTranspose>)
                return classic::convolutionRecipes(m_device, request, m_algorithms);
            else if constexpr (requires { classic::recipesFor(op, m_device, request); })
                return request.ops.size() == 1 ? classic::recipesFor(op, m_device, request) : Recipes();
            else
                return {};
        };
        return std::visit(forOp, request.ops.front());
    }

private:
    Device& m_device;
    classic::AlgorithmCache m_algorithms;
};

} // namespace

std::unique_ptr<Library> makeClassicCudnn(Device& device)
{
    return std::make_unique<ClassicCudnn>(device);
}

} // namespace netloom::gpu
