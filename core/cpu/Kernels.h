#pragma once

#include "backend/Backend.h"

namespace netloom::cpu {

/// A kernel that reports failures by throwing, as oneDNN does.
class CpuKernel : public Kernel {
public:
    std::string label() const final { return m_usesOneDnn ? "oneDNN" : "CPU"; }
    Needs needs() const final { return m_needs; }
    Failure forward(const KernelCall& call) final;
    Failure backward(const KernelCall& call) final;

protected:
    virtual void runForward(const KernelCall& call) = 0;
    virtual void runBackward(const KernelCall&) {}

    Needs m_needs{.backwardReadsInputs = false, .backwardReadsOutput = false};
    bool m_usesOneDnn = false;
};

using KernelPointer = std::unique_ptr<Kernel>;

inline float* floats(std::byte* address)
{
    return reinterpret_cast<float*>(address);
}

/// Null for an optional input that the op does not have.
inline float* floats(const std::vector<std::byte*>& addresses, std::size_t port)
{
    return port < addresses.size() ? floats(addresses[port]) : nullptr;
}

/// Whether the request is a chain whose last op is a ReLU.
bool fusesRelu(const KernelRequest& request);

/// One for each op, which is the first of the request's chain. CpuBackend.cpp decides which chains get here.
KernelPointer makeKernel(const op::Conv& conv, const KernelRequest& request);
KernelPointer makeKernel(const op::ConvTranspose& conv, const KernelRequest& request);
KernelPointer makeKernel(const op::Linear& linear, const KernelRequest& request);
KernelPointer makeKernel(const op::Lookup& lookup, const KernelRequest& request);
KernelPointer makeKernel(const op::Scale& scale, const KernelRequest& request);
KernelPointer makeKernel(const op::Pool& pool, const KernelRequest& request);
KernelPointer makeKernel(const op::GlobalPool& pool, const KernelRequest& request);
KernelPointer makeKernel(const op::BatchNorm& norm, const KernelRequest& request);
KernelPointer makeKernel(const op::LayerNorm& norm, const KernelRequest& request);
KernelPointer makeKernel(const op::GroupNorm& norm, const KernelRequest& request);
KernelPointer makeKernel(const op::ResponseNorm& norm, const KernelRequest& request);
KernelPointer makeKernel(const op::Activation& activation, const KernelRequest& request);
KernelPointer makeKernel(const op::Map& map, const KernelRequest& request);
KernelPointer makeKernel(const op::OneHot& oneHot, const KernelRequest& request);
KernelPointer makeKernel(const op::Gather& gather, const KernelRequest& request);
KernelPointer makeKernel(const op::Prelu& prelu, const KernelRequest& request);
KernelPointer makeKernel(const op::Softmax& softmax, const KernelRequest& request);
KernelPointer makeKernel(const op::Dropout& dropout, const KernelRequest& request);
KernelPointer makeKernel(const op::Noise& noise, const KernelRequest& request);
KernelPointer makeKernel(const op::Standardise& standardise, const KernelRequest& request);
KernelPointer makeKernel(const op::Reorder& reorder, const KernelRequest& request);
KernelPointer makeKernel(const op::Resample& resample, const KernelRequest& request);
KernelPointer makeKernel(const op::Add& add, const KernelRequest& request);
KernelPointer makeKernel(const op::Combine& combine, const KernelRequest& request);
KernelPointer makeKernel(const op::Concat& concat, const KernelRequest& request);
KernelPointer makeKernel(const op::Recurrent& recurrent, const KernelRequest& request);
KernelPointer makeKernel(const op::Attention& attention, const KernelRequest& request);
KernelPointer makeKernel(const op::Positions& positions, const KernelRequest& request);
KernelPointer makeKernel(const op::Loss& loss, const KernelRequest& request);
KernelPointer makeKernel(const op::TargetWeight& weighing, const KernelRequest& request);
KernelPointer makeKernel(const op::Metric& metric, const KernelRequest& request);
KernelPointer makeKernel(const op::Accumulate& accumulate, const KernelRequest& request);
KernelPointer makeKernel(const op::SumSquares& sums, const KernelRequest& request);
KernelPointer makeKernel(const op::Update& update, const KernelRequest& request);

} // namespace netloom::cpu
