#include "simulator/Tensors.h"

#include "simulator/RealCudnn.h"

#include <algorithm>
#include <cmath>

namespace netloom::test::simulator {
namespace {

using Dimensions = std::array<int, CUDNN_DIM_MAX>;

std::array<Index, 5> withDepth(const int* values, int rank, Index depth)
{
    const Sizes space = spatial(values + 2, rank - 2, depth);
    return {values[0], values[1], space[0], space[1], space[2]};
}

void requireModelled(const Layout& layout)
{
    require(layout.rank >= 4, layout.name, "has a rank below 4");
    require(layout.rank <= 5, layout.name, "has a rank above 5", Outcome::Unsupported);
    require(layout.type == CUDNN_DATA_FLOAT || layout.type == CUDNN_DATA_HALF || layout.type == CUDNN_DATA_BFLOAT16,
            layout.name, "has a type that the simulator does not model", Outcome::Unsupported);
    require(layout.type != CUDNN_DATA_BFLOAT16 || state().machine.architecture >= 80, layout.name,
            "is bfloat16, which needs sm_80", Outcome::Unsupported);
}

/// Gives each element's place among the values, and its offset in memory.
template <class Visit>
void eachElement(const Layout& layout, Visit visit)
{
    const auto& [samples, channels, depth, height, width] = layout.sizes;
    const std::array<Index, 5>& strides = layout.strides;
    std::size_t place = 0;
    for (Index n = 0; n < samples; ++n) {
        for (Index d = 0; d < depth; ++d) {
            for (Index h = 0; h < height; ++h) {
                for (Index w = 0; w < width; ++w) {
                    const Index start = n * strides[0] + d * strides[2] + h * strides[3] + w * strides[4];
                    for (Index c = 0; c < channels; ++c)
                        visit(place++, start + c * strides[1]);
                }
            }
        }
    }
}

double read(cudnnDataType_t type, const std::byte* elements, Index offset)
{
    if (type == CUDNN_DATA_FLOAT) [[likely]]
        return reinterpret_cast<const float*>(elements)[offset];
    const std::uint16_t bits = reinterpret_cast<const std::uint16_t*>(elements)[offset];
    return type == CUDNN_DATA_HALF ? halfValueOf(bits) : bfloatValueOf(bits);
}

void write(cudnnDataType_t type, std::byte* elements, Index offset, float value)
{
    if (type == CUDNN_DATA_FLOAT) [[likely]]
        reinterpret_cast<float*>(elements)[offset] = value;
    else
        reinterpret_cast<std::uint16_t*>(elements)[offset] =
            type == CUDNN_DATA_HALF ? halfBitsOf(value) : bfloatBitsOf(value);
}

void requireOfBoth(bool holds, const Layout& left, const Layout& right, std::string_view otherwise)
{
    if (!holds)
        throw Breach{.text = std::string(left.name).append(" and ").append(right.name).append(" ").append(otherwise)};
}

void createHandle(cudnnHandle_t* handle)
{
    state().create(handle, Object::Kind::Cudnn);
}

void destroyHandle(cudnnHandle_t handle)
{
    state().destroy(handle, Object::Kind::Cudnn);
}

void setStream(cudnnHandle_t handle, cudaStream_t stream)
{
    state().object(handle, Object::Kind::Cudnn).stream = state().checkedStream(stream);
}

} // namespace

Index Layout::span() const
{
    Index last = 0;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis)
        last += (sizes[axis] - 1) * strides[axis];
    return last + 1;
}

std::array<Index, 5> Layout::packedStrides(cudnnTensorFormat_t format) const
{
    const bool last = format == CUDNN_TENSOR_NHWC;
    const Index step = last ? channels() : 1;
    return {channels() * positions(), last ? 1 : positions(), rank == 5 ? sizes[3] * sizes[4] * step : 0,
            sizes[4] * step, step};
}

bool Layout::hasStrides(const std::array<Index, 5>& wanted) const
{
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        if (sizes[axis] > 1 && strides[axis] != wanted[axis])
            return false;
    }
    return true;
}

bool Layout::isVectorFor(const Layout& other) const
{
    return rank == other.rank && channels() == other.channels() && count() == channels() && span() == count();
}

Layout layoutOf(std::string_view name, cudnnTensorDescriptor_t descriptor)
{
    requireDescriptor(descriptor, name);
    Layout layout{.name = name};
    Dimensions sizes{};
    Dimensions strides{};
    requireAccepted(realCudnn().table.cudnnGetTensorNdDescriptor(descriptor, CUDNN_DIM_MAX, &layout.type, &layout.rank,
                                                                 sizes.data(), strides.data()),
                    name);
    requireModelled(layout);
    layout.sizes = withDepth(sizes.data(), layout.rank, 1);
    layout.strides = withDepth(strides.data(), layout.rank, 0);
    require(std::ranges::min(layout.strides) >= 0, name, "has a negative stride", Outcome::Unsupported);
    return layout;
}

Layout layoutOf(std::string_view name, cudnnFilterDescriptor_t descriptor, cudnnTensorFormat_t& format)
{
    requireDescriptor(descriptor, name);
    Layout layout{.name = name};
    Dimensions sizes{};
    requireAccepted(realCudnn().cudnnGetFilterNdDescriptor(descriptor, CUDNN_DIM_MAX, &layout.type, &format,
                                                           &layout.rank, sizes.data()),
                    name);
    requireModelled(layout);
    requireSupport(format != CUDNN_TENSOR_NCHW_VECT_C, "the simulator does not model vectorised filters");
    layout.sizes = withDepth(sizes.data(), layout.rank, 1);
    layout.strides = layout.packedStrides(format);
    return layout;
}

void requireSameShape(const Layout& left, const Layout& right)
{
    requireOfBoth(left.rank == right.rank && left.sizes == right.sizes, left, right, "differ in their dimensions");
    requireOfBoth(left.type == right.type, left, right, "differ in type");
}

void requireSameLayout(const Layout& left, const Layout& right)
{
    requireSameShape(left, right);
    requireOfBoth(left.hasStrides(right.strides), left, right, "differ in their strides");
}

void requireQueriedSizes(const Layout& output, const std::array<int, 5>& queried)
{
    require(output.sizes == withDepth(queried.data(), output.rank, 1), output.name,
            "does not have the dimensions that cuDNN's query gives");
}

Blend blendOf(const void* alpha, const void* beta)
{
    state().memory.requireHost("alpha", alpha);
    state().memory.requireHost("beta", beta);
    return {.alpha = *static_cast<const float*>(alpha), .beta = *static_cast<const float*>(beta)};
}

Tensor::Tensor(const Layout& layout, const void* address)
    : Layout(layout),
      range(state().memory.onDevice(name, address, std::size_t(span()) * elementBytes(), elementBytes()))
{
}

Tensor::Tensor(std::string_view given, cudnnTensorDescriptor_t descriptor, const void* address)
    : Tensor(layoutOf(given, descriptor), address)
{
}

Values Tensor::load() const
{
    const std::byte* elements = state().memory.behind(range.address, range.bytes);
    Values values(std::size_t(count()), 0);
    eachElement(*this, [&](std::size_t place, Index offset) { values[place] = read(type, elements, offset); });
    return values;
}

void Tensor::store(const Values& values, Blend blend) const
{
    std::byte* elements = state().memory.behind(range.address, range.bytes);
    eachElement(*this, [&](std::size_t place, Index offset) {
        const double kept = blend.beta == 0 ? 0 : blend.beta * read(type, elements, offset);
        write(type, elements, offset, float(blend.alpha * values[place] + kept));
    });
}

void requireApart(const Tensor& written, const Tensor& other)
{
    // Slices of one buffer may lie in each other's gaps.
    const bool interleaved = written.span() > written.count() && other.span() > other.count() &&
                             written.range.address != other.range.address;
    requireOfBoth(interleaved || !written.range.overlaps(other.range), written, other, "overlap");
}

void requireApartOrSame(const Tensor& written, const Tensor& other)
{
    if (written.range.address == other.range.address)
        requireSameLayout(written, other);
    else
        requireApart(written, other);
}

Work cudnnWork(cudnnHandle_t handle, const std::vector<Tensor>& outputs, const std::vector<Tensor>& apart,
               std::function<void()> run)
{
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        require(output->span() >= output->count(), output->name, "has strides that make its elements overlap");
        for (const Tensor& other : apart)
            requireApart(*output, other);
        for (const Tensor& other : std::span(outputs.begin(), output))
            requireApart(*output, other);
    }
    return {.stream = state().streamOf(handle, Object::Kind::Cudnn), .run = std::move(run), .spoil = [outputs] {
                for (const Tensor& output : outputs)
                    output.store(Values(std::size_t(output.count()), NAN));
            }};
}

std::vector<Index> Window::sources(const Sizes& input, const Sizes& output) const
{
    const auto coordinates = [](Index place, const Sizes& within) {
        return Sizes{place / within[2] / within[1], place / within[2] % within[1], place % within[2]};
    };
    std::vector<Sizes> offsets;
    offsets.reserve(std::size_t(taps()));
    for (Index tap = 0; tap < taps(); ++tap)
        offsets.push_back(coordinates(tap, sizes));
    std::vector<Index> table;
    for (Index position = 0; position < output[0] * output[1] * output[2]; ++position) {
        const Sizes at = coordinates(position, output);
        for (const Sizes& offset : offsets) {
            Index source = 0;
            for (std::size_t axis = 0; axis < 3 && source >= 0; ++axis) {
                const Index place = at[axis] * strides[axis] - padding[axis] + offset[axis] * dilation[axis];
                source = place >= 0 && place < input[axis] ? source * input[axis] + place : -1;
            }
            table.push_back(source);
        }
    }
    return table;
}

Sizes spatial(const int* values, int count, Index otherwise)
{
    Sizes sizes{otherwise, otherwise, otherwise};
    std::copy_n(values, count, sizes.end() - count);
    return sizes;
}

void addCudnnHandles(gpu::Nvidia& table)
{
    NL_SERVE(cudnnCreate, createHandle);
    NL_SERVE(cudnnSetStream, setStream);
    NL_SERVE_AS(Release, cudnnDestroy, destroyHandle);
}

} // namespace netloom::test::simulator
