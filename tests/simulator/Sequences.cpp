#include "simulator/Sequences.h"

#include "simulator/RealCudnn.h"

#include <algorithm>
#include <numeric>

namespace netloom::test::simulator {

Network networkOf(cudnnRNNDescriptor_t descriptor)
{
    requireDescriptor(descriptor, "the RNN");
    cudnnRNNAlgo_t algorithm{};
    cudnnRNNMode_t cell{};
    cudnnRNNBiasMode_t bias{};
    cudnnDirectionMode_t directions{};
    cudnnRNNInputMode_t inputMode{};
    cudnnDataType_t type{};
    cudnnDataType_t precision{};
    cudnnMathType_t math{};
    std::int32_t inputs = 0;
    std::int32_t hidden = 0;
    std::int32_t projection = 0;
    std::int32_t layers = 0;
    cudnnDropoutDescriptor_t dropout = nullptr;
    std::uint32_t flags = 0;
    requireAccepted(realCudnn().cudnnGetRNNDescriptor_v8(descriptor, &algorithm, &cell, &bias, &directions, &inputMode,
                                                         &type, &precision, &math, &inputs, &hidden, &projection,
                                                         &layers, &dropout, &flags),
                    "the RNN");
    requireSupport(algorithm == CUDNN_RNN_ALGO_STANDARD, "only the standard algorithm takes every batch");
    requireSupport(type == CUDNN_DATA_FLOAT && precision == CUDNN_DATA_FLOAT, "the simulator models only float RNNs");
    requireSupport(inputMode == CUDNN_LINEAR_INPUT && projection == hidden && !dropout,
                   "the simulator does not model a skipped input, a projection or dropout");
    return {.cell = cell,
            .inputBias = bias == CUDNN_RNN_DOUBLE_BIAS || bias == CUDNN_RNN_SINGLE_INP_BIAS,
            .stateBias = bias == CUDNN_RNN_DOUBLE_BIAS || bias == CUDNN_RNN_SINGLE_REC_BIAS,
            .paddedIo = (flags & CUDNN_RNN_PADDED_IO_ENABLED) != 0,
            .tf32 = math == CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION || (math != CUDNN_FMA_MATH && state().hasTf32()),
            .inputs = inputs,
            .hidden = hidden,
            .layers = layers,
            .directions = directions == CUDNN_BIDIRECTIONAL ? 2 : 1};
}

Sequences::Sequences(std::string_view name, cudnnRNNDataDescriptor_t descriptor, const Network& network,
                     Index wantedWidth)
{
    requireDescriptor(descriptor, name);
    cudnnDataType_t type{};
    int batch = 0;
    double ignoredFill = 0;
    const auto read = [&] {
        requireAccepted(realCudnn().cudnnGetRNNDataDescriptor(descriptor, &type, &layout, &steps, &batch, &width,
                                                              int(lengths.size()), lengths.data(), &ignoredFill),
                        name);
    };
    // The first answer says how many lengths there are.
    read();
    lengths.resize(std::size_t(batch));
    read();
    fill = state().descriptors[descriptor].paddingFill;
    require(type == CUDNN_DATA_FLOAT, name, "differs from the RNN in type");
    require(width == wantedWidth, name, "has a vector size that does not suit the RNN");
    const bool full = std::ranges::min(lengths) == steps;
    require(network.paddedIo || layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED ||
                (layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED && full),
            name, "has a padded layout, which needs CUDNN_RNN_PADDED_IO_ENABLED");
}

bool Sequences::hasStepsOf(const Sequences& other) const
{
    return layout == other.layout && steps == other.steps && lengths == other.lengths;
}

Index Sequences::storedRows() const
{
    return layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED ? std::accumulate(lengths.begin(), lengths.end(), Index(0))
                                                            : steps * samples();
}

Tensor Sequences::at(std::string_view name, const void* address) const
{
    return floatsAt(name, address, storedRows() * width);
}

std::vector<Index> Sequences::rowsInUse() const
{
    std::vector<Index> stepStarts{0};
    for (int step = 0; step < steps; ++step) {
        const Index running = std::ranges::count_if(lengths, [&](int length) { return length > step; });
        stepStarts.push_back(stepStarts.back() +
                             (layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED ? running : samples()));
    }
    std::vector<Index> rows;
    for (Index sample = 0; sample < samples(); ++sample) {
        for (Index step = 0; step < lengths[sample]; ++step)
            rows.push_back(layout == CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED ? sample * steps + step
                                                                                : stepStarts[step] + sample);
    }
    return rows;
}

Values Sequences::withoutPadding(const Values& stored) const
{
    Values rows;
    for (const Index row : rowsInUse())
        rows.insert(rows.end(), stored.begin() + row * width, stored.begin() + (row + 1) * width);
    return rows;
}

Values Sequences::withPadding(const Values& rows, double padding) const
{
    Values stored(std::size_t(storedRows() * width), padding);
    Index next = 0;
    for (const Index row : rowsInUse())
        std::copy_n(&rows[next++ * width], width, &stored[row * width]);
    return stored;
}

Tensor floatsAt(std::string_view name, const void* address, Index count)
{
    return {{.name = name, .sizes = {1, count, 1, 1, 1}, .strides = {count, 1, 0, 1, 1}}, address};
}

} // namespace netloom::test::simulator
