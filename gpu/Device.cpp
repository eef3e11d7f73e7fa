#include "gpu/Device.h"

#include <algorithm>

namespace netloom::gpu {
namespace {

/// What cuBLAS asks for on Hopper and later. With a workspace of ours, it allocates nothing in a step.
constexpr std::size_t cublasWorkspaceBytes = 32 << 20;
constexpr Index threadsPerBlock = 256;
/// Several times what the largest GPU runs at once. The kernels loop over the rest.
constexpr Index mostBlocks = 1 << 16;

cublasOperation_t operationOn(const Factor& factor)
{
    return factor.transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
}

} // namespace

Device::Device(const Nvidia& nvidia, int gpu)
    : Stream(nvidia, gpu), m_memory(*this), m_cublasWorkspace(allocate(cublasWorkspaceBytes)),
      m_cudnn(nvidia.cudnnDestroy), m_cublas(nvidia.cublasDestroy_v2), m_module(nvidia.cuModuleUnload)
{
    NL_CALL(*this, cudnnCreate, m_cudnn.slot());
    NL_CALL(*this, cudnnSetStream, m_cudnn, stream());
    NL_CALL(*this, cublasCreate_v2, m_cublas.slot());
    NL_CALL(*this, cublasSetStream_v2, m_cublas, stream());
    NL_CALL(*this, cublasSetWorkspace_v2, m_cublas, m_cublasWorkspace.data(), m_cublasWorkspace.size());
    NL_CALL(*this, cuModuleLoadData, m_module.slot(), kernelImage().data());
}

Buffer Device::allocate(std::size_t bytes)
{
    Buffer buffer;
    raiseAgain(buffer.allocate(m_memory, bytes));
    return buffer;
}

void Device::launch(const char* name, const void* body, Index items, int threadsPerItem)
{
    if (items == 0)
        return;
    CUfunction& function = m_functions[name];
    if (!function)
        NL_CALL(*this, cuModuleGetFunction, &function, m_module, name);
    const Index blocks = std::min((items * threadsPerItem + threadsPerBlock - 1) / threadsPerBlock, mostBlocks);
    std::array<void*, 2> arguments{const_cast<void*>(body), &items};
    NL_CALL(*this, cuLaunchKernel, function, unsigned(blocks), 1, 1, unsigned(threadsPerBlock), 1, 1, 0, stream(),
            arguments.data(), nullptr);
}

void Device::multiply(const Product& product)
{
    if (std::max({product.rows, product.columns, product.depth, product.count}) > INT32_MAX)
        throw Trouble{.reason = NL_TR("Gpu", "cuBLAS takes no matrix with more than 2³¹ rows or columns.")};
    // cuBLAS is column-major, so it is asked for the transposed result: right's transpose times left's.
    const auto rows = int(product.rows);
    const auto columns = int(product.columns);
    const auto depth = int(product.depth);
    const int leftRow = product.left.transposed ? rows : depth;
    const int rightRow = product.right.transposed ? depth : columns;
    const cublasComputeType_t compute = std::array{CUBLAS_COMPUTE_32F, CUBLAS_COMPUTE_32F_FAST_TF32,
                                                   CUBLAS_COMPUTE_32F_FAST_16BF}[int(product.rounding)];
    const float keep = 0;
    if (product.count == 1) {
        NL_CALL(*this, cublasGemmEx, m_cublas, operationOn(product.right), operationOn(product.left), columns, rows,
                depth, &product.scale, product.right.values.address(), CUDA_R_32F, rightRow,
                product.left.values.address(), CUDA_R_32F, leftRow, &keep, product.result.address(), CUDA_R_32F,
                columns, compute, CUBLAS_GEMM_DEFAULT);
        return;
    }
    NL_CALL(*this, cublasGemmStridedBatchedEx, m_cublas, operationOn(product.right), operationOn(product.left), columns,
            rows, depth, &product.scale, product.right.values.address(), CUDA_R_32F, rightRow,
            product.depth * product.columns, product.left.values.address(), CUDA_R_32F, leftRow,
            product.rows * product.depth, &keep, product.result.address(), CUDA_R_32F, columns,
            product.rows * product.columns, int(product.count), compute, CUBLAS_GEMM_DEFAULT);
}

void Device::clear(std::byte* address, std::size_t bytes)
{
    NL_CALL(*this, cudaMemsetAsync, address, 0, bytes, stream());
}

void Device::copy(std::byte* to, const std::byte* from, std::size_t bytes)
{
    NL_CALL(*this, cudaMemcpyAsync, to, from, bytes, cudaMemcpyDeviceToDevice, stream());
}

const std::byte* Device::constant(std::span<const std::byte> bytes)
{
    if (bytes.empty())
        return nullptr;
    Buffer& stored = m_constants[std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size())];
    if (!stored.data()) {
        Buffer buffer = allocate(bytes.size());
        raiseAgain(m_memory.upload(buffer.data(), bytes.data(), bytes.size()));
        raiseAgain(m_memory.synchronise());
        stored = std::move(buffer);
    }
    return stored.data();
}

} // namespace netloom::gpu
