#include "gpu/own/OwnKernels.h"

#include "gpu/own/Passes.h"

namespace netloom::gpu {
namespace {

template <class Op>
constexpr bool needsCudnn =
    std::is_same_v<Op, op::Conv> || std::is_same_v<Op, op::ConvTranspose> || std::is_same_v<Op, op::Recurrent>;

class OwnKernel final : public DeviceKernel {
public:
    template <class Op>
    OwnKernel(Device& device, const KernelRequest& request, const Op&)
        : DeviceKernel(device, request), m_passes(own::passesOf(std::get<Op>(m_request.ops.front()), device, m_request))
    {
    }

    std::string label() const override { return m_passes.label; }
    Needs needs() const override { return m_passes.needs; }

private:
    void runForward(const KernelCall& call) override { m_passes.forward(call); }
    void runBackward(const KernelCall& call) override { m_passes.backward(call); }

    own::Passes m_passes;
};

class OwnKernels final : public Library {
public:
    explicit OwnKernels(Device& device) : m_device(device) {}

    Recipes recipesFor(const KernelRequest& request) override
    {
        const auto forOp = [&]<class Op>(const Op& op) -> Recipes {
            if constexpr (needsCudnn<Op>)
                return {};
            else
                return {recipe<OwnKernel>(m_device, request, op)};
        };
        return request.ops.size() == 1 ? std::visit(forOp, request.ops.front()) : Recipes();
    }

private:
    Device& m_device;
};

} // namespace

std::unique_ptr<Library> makeOwnKernels(Device& device)
{
    return std::make_unique<OwnKernels>(device);
}

} // namespace netloom::gpu
