#pragma once

#include "backend/Backend.h"

#include <set>

namespace netloom::test {

/// A back end called `test`, with a memory space of its own. Its addresses point at pages that cannot be read, so a
/// missing copy in either direction fails at once. The reference back end does its arithmetic.
class TestDevice final : public Backend {
public:
    TestDevice();
    ~TestDevice() override;

    /// Ops, by name, that it refuses with every algorithm.
    std::set<std::string> refusedOps;
    /// For finer refusals. It has two algorithms for each op.
    std::function<bool(const KernelRequest&)> refuses;
    /// Asked before each run of a kernel. A run that fails leaves rubbish in its outputs.
    std::function<bool(const KernelRequest&, bool backward)> fails;
    /// Asked before each upload.
    std::function<bool()> failsUpload;

    int kernelRuns = 0;
    int allocations() const;
    int downloads() const;

    std::string name() const override { return "test"; }
    std::string label() const override { return name(); }
    MemorySpace& memory() override;
    /// Fuses a Conv with the Activation after it.
    Prepared prepare(const KernelRequest& request) override;

private:
    class Memory;
    class DeviceKernel;

    std::unique_ptr<Memory> m_memory;
    std::unique_ptr<Backend> m_reference;
};

} // namespace netloom::test
