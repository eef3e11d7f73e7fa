#pragma once

#include "backend/Backend.h"
#include "gpu/DeviceMemory.h"
#include "gpu/kernels/Body.h"

#include <map>
#include <span>
#include <unordered_map>

namespace netloom::gpu {

using kernels::Index;

/// One factor of a matrix product, row-major and packed.
struct Factor {
    kernels::In values;
    /// Whether what is stored is the factor's transpose.
    bool transposed = false;
};

/// What a product may round its factors to.
enum class Rounding { None, Tf32, Bf16 };

inline Rounding roundingOf(const Tuning& tuning)
{
    return tuning.bf16 ? Rounding::Bf16 : tuning.tf32 ? Rounding::Tf32 : Rounding::None;
}

/// result (rows, columns) = scale · left (rows, depth) · right (depth, columns), for `count` matrices end to end.
struct Product {
    Factor left;
    Factor right;
    kernels::Out result;
    Index rows = 0;
    Index columns = 0;
    Index depth = 0;
    Index count = 1;
    float scale = 1;
    Rounding rounding = Rounding::None;
};

/// One GPU with its libraries' handles, for one thread. Whatever fails throws Trouble.
class Device : public Stream {
public:
    explicit Device(const Nvidia& nvidia, int gpu = 0);

    DeviceMemory& memory() { return m_memory; }
    cudnnHandle_t cudnn() const { return m_cudnn; }

    template <class Body>
    void launch(Index items, const Body& body)
    {
        static_assert(kernels::kernelName<Body> != nullptr && std::is_trivially_copyable_v<Body>);
        launch(kernels::kernelName<Body>, &body, items, kernels::TeamBody<Body> ? kernels::Team::size : 1);
    }
    void multiply(const Product& product);
    void clear(std::byte* address, std::size_t bytes);
    void copy(std::byte* to, const std::byte* from, std::size_t bytes);

    /// A table that stays on the device as long as this does; null if it is empty. It may allocate and wait, so it is
    /// for preparing a kernel. Equal tables are stored once, which needs elements with no padding.
    template <class Element>
    kernels::Array<const Element> constant(const std::vector<Element>& table)
    {
        return constant(std::as_bytes(std::span(table)));
    }

private:
    void launch(const char* name, const void* body, Index items, int threadsPerItem);
    const std::byte* constant(std::span<const std::byte> bytes);
    Buffer allocate(std::size_t bytes);

    DeviceMemory m_memory;
    Buffer m_cublasWorkspace;
    Owned<cudnnHandle_t> m_cudnn;
    Owned<cublasHandle_t> m_cublas;
    Owned<CUmodule> m_module;
    std::unordered_map<const char*, CUfunction> m_functions;
    std::map<std::string, Buffer> m_constants;
};

/// Our kernels, as nvcc built them: machine code for each generation of GPU, and PTX for later ones.
std::span<const std::byte> kernelImage();

} // namespace netloom::gpu
