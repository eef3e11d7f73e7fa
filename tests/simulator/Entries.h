#pragma once

#include "simulator/State.h"

#include <type_traits>

namespace netloom::test::simulator {

/// Each fills in its part of the table.
void addRuntime(gpu::Nvidia& table);
void addGraphs(gpu::Nvidia& table);
void addDriver(gpu::Nvidia& table);
void addBlas(gpu::Nvidia& table);
void addDescriptors(gpu::Nvidia& table);
void addCudnnHandles(gpu::Nvidia& table);
void addConvolution(gpu::Nvidia& table);
void addPointwise(gpu::Nvidia& table);
void addPooling(gpu::Nvidia& table);
void addNorms(gpu::Nvidia& table);
void addBatchNorm(gpu::Nvidia& table);
void addFusedBatchNorm(gpu::Nvidia& table);
void addRecurrent(gpu::Nvidia& table);
void addNccl(gpu::Nvidia& table);

std::set<std::string> kernelNames();

enum class Role {
    /// Works with no driver.
    Version,
    /// Needs a GPU, but no context.
    Inquiry,
    /// Makes the context current on its thread, as the runtime and the libraries do.
    Ordinary,
    /// Needs that to have happened, as the driver does.
    InContext,
    /// Meets no injected fault, and acts even in a poisoned context.
    Release
};

Outcome performNow(std::string_view call, Role role, const std::function<Outcome()>& act);
/// `describe` checks the arguments and changes nothing.
Outcome performLater(std::string_view call, Role role, const std::function<Work()>& describe);

/// The runtime's also becomes its last error.
void translate(Outcome outcome, cudaError_t& status);
void translate(Outcome outcome, CUresult& status);
void translate(Outcome outcome, cublasStatus_t& status);
void translate(Outcome outcome, cudnnStatus_t& status);

/// `function` gives Work, an Outcome or nothing, and may throw a Breach.
template <class Entry, class Result, class... Parameters, class... Arguments>
auto serve(std::string_view call, Role role, Result (*function)(Parameters...), Arguments... arguments)
{
    std::invoke_result_t<Entry, Arguments...> status{};
    if constexpr (std::is_same_v<Result, Work>)
        translate(performLater(call, role, [&] { return function(arguments...); }), status);
    else if constexpr (std::is_same_v<Result, Outcome>)
        translate(performNow(call, role, [&] { return function(arguments...); }), status);
    else
        translate(performNow(call, role, [&] { return function(arguments...), Outcome::Success; }), status);
    return status;
}

#define NL_SERVE_AS(role, name, function)                                                                              \
    table.name = [](auto... arguments) {                                                                               \
        return serve<gpu::signatures::name##Entry>(#name, Role::role, function, arguments...);                         \
    }
#define NL_SERVE(name, function) NL_SERVE_AS(Ordinary, name, function)

} // namespace netloom::test::simulator
