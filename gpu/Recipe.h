#pragma once

#include "backend/Backend.h"
#include "gpu/Device.h"

namespace netloom::gpu {

/// A kernel whose passes throw Trouble.
class DeviceKernel : public Kernel {
public:
    DeviceKernel(Device& device, KernelRequest request) : m_device(device), m_request(std::move(request)) {}

    std::string label() const override { return "CUDA"; }
    Failure forward(const KernelCall& call) final
    {
        return failureOf([&] { runForward(call); });
    }
    Failure backward(const KernelCall& call) final
    {
        return failureOf([&] { runBackward(call); });
    }

protected:
    virtual void runForward(const KernelCall& call) = 0;
    virtual void runBackward(const KernelCall& /*call*/) {}

    const Operand& input(std::size_t port = 0) const { return m_request.inputs[port]; }
    const Operand& output() const { return m_request.output; }

    Device& m_device;
    const KernelRequest m_request;
};

/// One way to run a request. Making it may throw Trouble.
struct Recipe {
    std::function<std::unique_ptr<Kernel>()> make;
    bool fused = false;
};

using Recipes = std::vector<Recipe>;

/// A source of kernels: the seam between the back end and a library. The back end asks each in turn, and goes down the
/// joined list as recipes fail. cuDNN's graph API would be one more of these.
class Library {
public:
    virtual ~Library() = default;

    /// The best first; none for what it does not do by design. They may refer to the request. Throws Trouble.
    virtual Recipes recipesFor(const KernelRequest& request) = 0;
};

/// For a kernel that is made from the device, the request and its op.
template <class Made, class Op>
Recipe recipe(Device& device, const KernelRequest& request, const Op& op)
{
    return {.make = [&] { return std::make_unique<Made>(device, request, op); }};
}

/// Lays out the parts of a kernel's saved or scratch memory.
class Parts {
public:
    /// Gives the new part's offset.
    std::size_t add(std::size_t bytes) { return std::exchange(m_bytes, m_bytes + aligned(bytes)); }
    std::size_t bytes() const { return m_bytes; }

private:
    std::size_t m_bytes = 0;
};

} // namespace netloom::gpu
