#include "simulator/Entries.h"
#include "simulator/Numbers.h"

#include <algorithm>
#include <cmath>

namespace netloom::test::simulator {
namespace {

using Kind = Object::Kind;

const char* statusName(cublasStatus_t status)
{
#define NL_NAMED(code) std::pair(code, #code)
    static const std::map<cublasStatus_t, const char*> names{
        NL_NAMED(CUBLAS_STATUS_SUCCESS),          NL_NAMED(CUBLAS_STATUS_NOT_INITIALIZED),
        NL_NAMED(CUBLAS_STATUS_ALLOC_FAILED),     NL_NAMED(CUBLAS_STATUS_INVALID_VALUE),
        NL_NAMED(CUBLAS_STATUS_EXECUTION_FAILED), NL_NAMED(CUBLAS_STATUS_NOT_SUPPORTED),
    };
#undef NL_NAMED
    const auto found = names.find(status);
    return found == names.end() ? "<unknown>" : found->second;
}

cublasStatus_t property(libraryPropertyType type, int* value)
{
    *value = type == MAJOR_VERSION ? CUBLAS_VER_MAJOR : type == MINOR_VERSION ? CUBLAS_VER_MINOR : CUBLAS_VER_PATCH;
    return CUBLAS_STATUS_SUCCESS;
}

void create(cublasHandle_t* handle)
{
    state().create(handle, Kind::Blas);
}

void destroy(cublasHandle_t handle)
{
    state().destroy(handle, Kind::Blas);
}

void setStream(cublasHandle_t handle, cudaStream_t stream)
{
    Object& object = state().object(handle, Kind::Blas);
    object.stream = state().checkedStream(stream);
    object.workspace = {};
}

void setWorkspace(cublasHandle_t handle, void* address, std::size_t bytes)
{
    state().object(handle, Kind::Blas).workspace = state().memory.onDevice("the workspace", address, bytes, 256);
}

/// Column-major matrices of floats, as they are stored.
struct Matrices {
    Index rows = 0;
    Index columns = 0;
    Index leading = 0;
    Index stride = 0;
    Range range;

    Index span() const { return rows == 0 || columns == 0 ? 0 : (columns - 1) * leading + rows; }

    void locate(std::string_view name, const void* address, Index count)
    {
        require(leading >= std::max<Index>(rows, 1), name, "has a leading dimension below its number of rows");
        require(stride >= 0, name, "has a negative stride");
        const Index elements = span() == 0 || count == 0 ? 0 : (count - 1) * stride + span();
        range = state().memory.onDevice(name, address, std::size_t(elements) * sizeof(float), sizeof(float));
    }

    float* matrix(Index index) const
    {
        return reinterpret_cast<float*>(state().memory.behind(range.address, range.bytes)) + index * stride;
    }

    /// Its columns one after another, or else its rows.
    Values lines(Index index, bool byColumn, cublasComputeType_t compute) const
    {
        Values values(std::size_t(rows * columns));
        const float* stored = values.empty() ? nullptr : matrix(index);
        for (Index column = 0; column < columns; ++column) {
            for (Index row = 0; row < rows; ++row)
                values[byColumn ? column * rows + row : row * columns + column] = stored[column * leading + row];
        }
        if (compute == CUBLAS_COMPUTE_32F_FAST_TF32 && state().hasTf32())
            roundToTf32(values);
        for (auto& value : values)
            value = compute == CUBLAS_COMPUTE_32F_FAST_16BF ? bfloatValueOf(bfloatBitsOf(float(value))) : value;
        return values;
    }

    template <class Visit>
    void eachElement(Index index, Visit visit) const
    {
        float* stored = span() == 0 ? nullptr : matrix(index);
        for (Index column = 0; column < columns; ++column) {
            for (Index row = 0; row < rows; ++row)
                visit(stored[column * leading + row], row, column);
        }
    }
};

double hostScalar(std::string_view name, const void* address)
{
    state().memory.requireHost(name, address);
    return *static_cast<const float*>(address);
}

Work multiplyMany(cublasHandle_t handle, cublasOperation_t onA, cublasOperation_t onB, int m, int n, int k,
                  const void* alphaAddress, const void* aAddress, cudaDataType aType, int lda, long long strideA,
                  const void* bAddress, cudaDataType bType, int ldb, long long strideB, const void* betaAddress,
                  void* cAddress, cudaDataType cType, int ldc, long long strideC, int count,
                  cublasComputeType_t compute, cublasGemmAlgo_t algorithm)
{
    const void* stream = state().streamOf(handle, Kind::Blas);
    const Range workspace = state().object(handle, Kind::Blas).workspace;
    require(workspace.bytes > 0, "the handle has no workspace; setting its stream drops the one set before");
    state().memory.onDevice("the workspace", workspace.address, workspace.bytes);
    require(m >= 0 && n >= 0 && k >= 0 && count >= 0, "a size is negative");
    requireSupport(aType == CUDA_R_32F && bType == CUDA_R_32F && cType == CUDA_R_32F,
                   "the simulator models only matrices of floats");
    requireSupport(compute == CUBLAS_COMPUTE_32F || compute == CUBLAS_COMPUTE_32F_PEDANTIC ||
                       compute == CUBLAS_COMPUTE_32F_FAST_TF32 ||
                       (compute == CUBLAS_COMPUTE_32F_FAST_16BF && state().machine.architecture >= 80),
                   "the simulator models only float, TF32 and, from sm_80, bfloat16 arithmetic");
    requireSupport(algorithm == CUBLAS_GEMM_DEFAULT, "the simulator models only the default algorithm");
    const double alpha = hostScalar("alpha", alphaAddress);
    const double beta = hostScalar("beta", betaAddress);
    const bool turnA = onA != CUBLAS_OP_N;
    const bool turnB = onB != CUBLAS_OP_N;
    Matrices a{.rows = turnA ? k : m, .columns = turnA ? m : k, .leading = lda, .stride = strideA};
    Matrices b{.rows = turnB ? n : k, .columns = turnB ? k : n, .leading = ldb, .stride = strideB};
    Matrices c{.rows = m, .columns = n, .leading = ldc, .stride = strideC};
    a.locate("A", aAddress, count);
    b.locate("B", bAddress, count);
    c.locate("C", cAddress, count);
    require(!c.range.overlaps(a.range) && !c.range.overlaps(b.range), "C overlaps a factor");
    const bool sideBySide = c.stride >= m && (count - 1) * c.stride + m <= c.leading;
    require(count <= 1 || c.stride >= c.span() || sideBySide, "the matrices of C overlap each other");

    const auto run = [=] {
        for (Index index = 0; index < count; ++index) {
            const Values rows = a.lines(index, turnA, compute);
            const Values columns = b.lines(index, !turnB, compute);
            c.eachElement(index, [&](float& element, Index row, Index column) {
                const double product =
                    alpha == 0 ? 0 : alpha * dot(rows.data() + row * k, columns.data() + column * k, k);
                element = float(beta == 0 ? product : product + beta * element);
            });
        }
        state().memory.fill(workspace, undefinedByte);
    };
    const auto spoil = [=] {
        for (Index index = 0; index < count; ++index)
            c.eachElement(index, [](float& element, Index, Index) { element = NAN; });
    };
    return {.stream = stream, .run = run, .spoil = spoil};
}

Work multiply(cublasHandle_t handle, cublasOperation_t onA, cublasOperation_t onB, int m, int n, int k,
              const void* alpha, const void* a, cudaDataType aType, int lda, const void* b, cudaDataType bType, int ldb,
              const void* beta, void* c, cudaDataType cType, int ldc, cublasComputeType_t compute,
              cublasGemmAlgo_t algorithm)
{
    return multiplyMany(handle, onA, onB, m, n, k, alpha, a, aType, lda, 0, b, bType, ldb, 0, beta, c, cType, ldc, 0, 1,
                        compute, algorithm);
}

} // namespace

void addBlas(gpu::Nvidia& table)
{
    table.cublasGetProperty = property;
    table.cublasGetStatusName = statusName;
    NL_SERVE(cublasCreate_v2, create);
    NL_SERVE(cublasSetStream_v2, setStream);
    NL_SERVE(cublasSetWorkspace_v2, setWorkspace);
    NL_SERVE(cublasGemmEx, multiply);
    NL_SERVE(cublasGemmStridedBatchedEx, multiplyMany);
    NL_SERVE_AS(Release, cublasDestroy_v2, destroy);
}

} // namespace netloom::test::simulator
