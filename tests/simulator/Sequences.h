#pragma once

#include "simulator/Recurrent.h"
#include "simulator/Tensors.h"

namespace netloom::test::simulator {

Network networkOf(cudnnRNNDescriptor_t descriptor);

/// What an RNN data descriptor says, once it is known to suit the network.
struct Sequences {
    Sequences(std::string_view name, cudnnRNNDataDescriptor_t descriptor, const Network& network, Index wantedWidth);

    bool hasStepsOf(const Sequences& other) const;
    Index samples() const { return Index(lengths.size()); }
    /// With the padding.
    Index storedRows() const;
    Tensor at(std::string_view name, const void* address) const;

    /// From what a tensor stores to each step of each sample in turn, and back.
    Values withoutPadding(const Values& stored) const;
    Values withPadding(const Values& rows, double padding) const;

    cudnnRNNDataLayout_t layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
    int steps = 0;
    int width = 0;
    std::vector<int> lengths;
    std::optional<float> fill;

private:
    std::vector<Index> rowsInUse() const;
};

/// So many floats in a row.
Tensor floatsAt(std::string_view name, const void* address, Index count);

} // namespace netloom::test::simulator
