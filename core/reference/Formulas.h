#pragma once

#include "backend/Backend.h"
#include "ops/Functions.h"

/// Each op's mathematics. A backward pass works everything out again from the inputs and the output.
namespace netloom::reference {

using Numbers = std::span<double>;

/// A call with every operand in doubles. What is to be written starts as zeros, and every gradient has room.
struct Call {
    const KernelRequest& request;
    std::vector<Numbers> in;
    Numbers out;
    Numbers outGradient;
    std::vector<Numbers> inGradient;
    const StepData* step = nullptr;
    const double* controls = nullptr;
    const std::int32_t* lengthTable = nullptr;
    /// For a batch norm that spans ranks, which keeps its channels' Sums for the backward pass.
    RankSums* ranks = nullptr;
    double* saved = nullptr;

    Lengths inputLengths(std::size_t index = 0) const { return input(index).lengths(lengthTable); }
    Lengths outputLengths() const { return output().lengths(lengthTable); }
    const Operand& input(std::size_t index = 0) const { return request.inputs[index]; }
    const Operand& output() const { return request.output; }
};

// Products.cpp
void forward(const op::Conv& conv, const Call& call);
void backward(const op::Conv& conv, const Call& call);
void forward(const op::ConvTranspose& conv, const Call& call);
void backward(const op::ConvTranspose& conv, const Call& call);
void forward(const op::Linear& linear, const Call& call);
void backward(const op::Linear& linear, const Call& call);
void forward(const op::Lookup& lookup, const Call& call);
void backward(const op::Lookup& lookup, const Call& call);

// Pooling.cpp
void forward(const op::Pool& pool, const Call& call);
void backward(const op::Pool& pool, const Call& call);
void forward(const op::GlobalPool& pool, const Call& call);
void backward(const op::GlobalPool& pool, const Call& call);

// Norms.cpp
void forward(const op::BatchNorm& norm, const Call& call);
void backward(const op::BatchNorm& norm, const Call& call);
void forward(const op::LayerNorm& norm, const Call& call);
void backward(const op::LayerNorm& norm, const Call& call);
void forward(const op::GroupNorm& norm, const Call& call);
void backward(const op::GroupNorm& norm, const Call& call);
void forward(const op::ResponseNorm& norm, const Call& call);
void backward(const op::ResponseNorm& norm, const Call& call);

// Elements.cpp
void forward(const op::Activation& activation, const Call& call);
void backward(const op::Activation& activation, const Call& call);
void forward(const op::Map& map, const Call& call);
void backward(const op::Map& map, const Call& call);
void forward(const op::OneHot& oneHot, const Call& call);
void forward(const op::Prelu& prelu, const Call& call);
void backward(const op::Prelu& prelu, const Call& call);
void forward(const op::Scale& scale, const Call& call);
void backward(const op::Scale& scale, const Call& call);
void forward(const op::Dropout& dropout, const Call& call);
void backward(const op::Dropout& dropout, const Call& call);
void forward(const op::Noise& noise, const Call& call);
void backward(const op::Noise& noise, const Call& call);
void forward(const op::Standardise& standardise, const Call& call);
void backward(const op::Standardise& standardise, const Call& call);
void forward(const op::Positions& positions, const Call& call);
void backward(const op::Positions& positions, const Call& call);

// Arrangement.cpp
void forward(const op::Reorder& reorder, const Call& call);
void backward(const op::Reorder& reorder, const Call& call);
void forward(const op::Resample& resample, const Call& call);
void backward(const op::Resample& resample, const Call& call);
void forward(const op::Gather& picking, const Call& call);
void backward(const op::Gather& picking, const Call& call);
void forward(const op::Add& add, const Call& call);
void backward(const op::Add& add, const Call& call);
void forward(const op::Combine& combine, const Call& call);
void backward(const op::Combine& combine, const Call& call);
void forward(const op::Concat& concat, const Call& call);
void backward(const op::Concat& concat, const Call& call);

// Recurrent.cpp
void forward(const op::Recurrent& recurrent, const Call& call);
void backward(const op::Recurrent& recurrent, const Call& call);

// Attention.cpp
void forward(const op::Attention& attention, const Call& call);
void backward(const op::Attention& attention, const Call& call);

// Losses.cpp
void forward(const op::Softmax& softmax, const Call& call);
void backward(const op::Softmax& softmax, const Call& call);
void forward(const op::Loss& loss, const Call& call);
void backward(const op::Loss& loss, const Call& call);
void forward(const op::Metric& metric, const Call& call);
void forward(const op::TargetWeight& weighing, const Call& call);

// Updates.cpp
void forward(const op::Accumulate& accumulate, const Call& call);
void forward(const op::SumSquares& sum, const Call& call);
void forward(const op::Update& update, const Call& call);

} // namespace netloom::reference
