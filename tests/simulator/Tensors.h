#pragma once

#include "simulator/Entries.h"
#include "simulator/Numbers.h"

#include <array>

namespace netloom::test::simulator {

using Sizes = std::array<Index, 3>;

/// A tensor or filter of rank 4 or 5. Rank 4 has a depth of one.
struct Layout {
    std::string_view name;
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
    int rank = 4;
    /// N, C, D, H, W, or a filter's K, C, T, R, S.
    std::array<Index, 5> sizes{};
    std::array<Index, 5> strides{};

    Index samples() const { return sizes[0]; }
    Index channels() const { return sizes[1]; }
    Sizes space() const { return {sizes[2], sizes[3], sizes[4]}; }
    Index positions() const { return sizes[2] * sizes[3] * sizes[4]; }
    Index count() const { return samples() * channels() * positions(); }
    std::size_t elementBytes() const { return type == CUDNN_DATA_FLOAT ? 4 : 2; }
    /// In elements, from the first to just past the last.
    Index span() const;

    std::array<Index, 5> packedStrides(cudnnTensorFormat_t format) const;
    /// These ignore the strides of axes of size one, so a tensor can be packed in both formats.
    bool hasStrides(const std::array<Index, 5>& wanted) const;
    bool isPacked(cudnnTensorFormat_t format) const { return hasStrides(packedStrides(format)); }
    /// Whether it is (1, channels, 1, 1[, 1]), packed, and of the other's rank.
    bool isVectorFor(const Layout& other) const;
};

Layout layoutOf(std::string_view name, cudnnTensorDescriptor_t descriptor);
Layout layoutOf(std::string_view name, cudnnFilterDescriptor_t descriptor, cudnnTensorFormat_t& format);
void requireSameShape(const Layout& left, const Layout& right);
/// Strides too, as a gradient must share them with its tensor.
void requireSameLayout(const Layout& left, const Layout& right);
/// Against what one of the real library's queries answered.
void requireQueriedSizes(const Layout& output, const std::array<int, 5>& queried);

/// A result is stored as alpha × result + beta × what was there.
struct Blend {
    double alpha = 1;
    double beta = 0;
};

Blend blendOf(const void* alpha, const void* beta);

/// A layout in device memory. Its values come and go in the order N, D, H, W, C, whatever its strides.
struct Tensor : Layout {
    Tensor(const Layout& layout, const void* address);
    Tensor(std::string_view given, cudnnTensorDescriptor_t descriptor, const void* address);

    Values load() const;
    void store(const Values& values, Blend blend = {}) const;

    Range range;
};

void requireApart(const Tensor& written, const Tensor& other);
/// For calls that may work in place.
void requireApartOrSame(const Tensor& written, const Tensor& other);

/// Checks the handle, and that no output overlaps another or one of `apart`.
Work cudnnWork(cudnnHandle_t handle, const std::vector<Tensor>& outputs, const std::vector<Tensor>& apart,
               std::function<void()> run);

/// A window that slides over up to three axes.
struct Window {
    Sizes sizes{1, 1, 1};
    Sizes padding{0, 0, 0};
    Sizes strides{1, 1, 1};
    Sizes dilation{1, 1, 1};

    Index taps() const { return sizes[0] * sizes[1] * sizes[2]; }
    /// For each output position and then each tap, the input position, or -1 in the padding.
    std::vector<Index> sources(const Sizes& input, const Sizes& output) const;
};

/// The last `count` of three axes, from cuDNN's list.
Sizes spatial(const int* values, int count, Index otherwise);

} // namespace netloom::test::simulator
