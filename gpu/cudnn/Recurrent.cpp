#include "gpu/cudnn/Recipes.h"
#include "gpu/kernels/CudnnAids.h"

namespace netloom::gpu::classic {
namespace {

using enum op::Recurrent::Part;

constexpr std::int64_t mostSteps = 65535;

cudnnRNNMode_t modeOf(op::Recurrent::Cell cell)
{
    constexpr std::array modes{CUDNN_RNN_TANH, CUDNN_RNN_RELU, CUDNN_LSTM, CUDNN_GRU};
    return modes[int(cell)];
}

/// One layer in one or both directions. cuDNN wants all its parameters in one space, laid out as it sees fit, so each
/// step copies them in and their gradients out. Its gates are in PyTorch's order, as ours are.
class Recurrent final : public CudnnKernel {
public:
    Recurrent(Device& device, const KernelRequest& request, const op::Recurrent& recurrent)
        : CudnnKernel(device, request), m_op(recurrent), m_samples(int(input().samples)),
          m_steps(int(input().shape.size('T'))), m_units(int(output().channels() / recurrent.directions())),
          m_mode(request.wantsBackward() ? CUDNN_FWD_MODE_TRAINING : CUDNN_FWD_MODE_INFERENCE),
          m_rnn(device.nvidia().cudnnDestroyRNNDescriptor), m_x(device.nvidia().cudnnDestroyRNNDataDescriptor),
          m_y(device.nvidia().cudnnDestroyRNNDataDescriptor),
          m_states(packedTensor(device, {recurrent.directions(), m_samples, m_units}))
    {
        NL_CALL(device, cudnnCreateRNNDescriptor, m_rnn.slot());
        NL_CALL(device, cudnnSetRNNDescriptor_v8, m_rnn, CUDNN_RNN_ALGO_STANDARD, modeOf(recurrent.cell),
                CUDNN_RNN_DOUBLE_BIAS, recurrent.bidirectional ? CUDNN_BIDIRECTIONAL : CUDNN_UNIDIRECTIONAL,
                CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT,
                roundingOf(request.tuning) == Rounding::None ? CUDNN_FMA_MATH : CUDNN_DEFAULT_MATH,
                int(input().channels()), m_units, m_units, 1, nullptr, CUDNN_RNN_PADDED_IO_ENABLED);
        NL_CALL(device, cudnnCreateRNNDataDescriptor, m_x.slot());
        NL_CALL(device, cudnnCreateRNNDataDescriptor, m_y.slot());
        NL_CALL(device, cudnnGetRNNWeightSpaceSize, device.cudnn(), m_rnn, &m_weightBytes);
        m_room = describeSequences(std::vector(m_samples, m_steps).data());

        m_weights = m_saved.add(m_weightBytes);
        m_reserve = m_saved.add(m_room.reserveBytes);
        m_sequence = m_saved.add(m_op.last ? sequenceBytes() : 0);
        m_scratch.add(m_room.workBytes);
        m_finalStates = m_scratch.add(m_op.last ? output().bytes() : 0);
        m_forwardScratchBytes = m_scratch.bytes();
        m_sequenceGradient = m_scratch.add(m_op.last ? sequenceBytes() : 0);
        m_spareGradient = m_scratch.add(request.wantsGradient[0] ? 0 : input().bytes());
        m_weightGradients = m_scratch.add(m_weightBytes);
    }

    Needs needs() const override
    {
        return {.savedBytes = m_saved.bytes(),
                .forwardScratchBytes = m_forwardScratchBytes,
                .backwardScratchBytes = m_scratch.bytes(),
                .readsHostValues = input().varies()};
    }

private:
    struct Room {
        std::size_t workBytes = 0;
        std::size_t reserveBytes = 0;
    };
    /// One gate's matrix or bias: where it lies in our parameter, and in cuDNN's space.
    struct Piece {
        std::size_t port = 0;
        Index start = 0;
        Index count = 0;
        std::ptrdiff_t offset = 0;
    };

    std::size_t sequenceBytes() const { return sizeof(float) * m_samples * m_steps * output().channels(); }
    std::byte* sequence(const KernelCall& call) const { return m_op.last ? call.saved + m_sequence : call.output; }
    std::byte* reserve(const KernelCall& call) const { return m_room.reserveBytes ? call.saved + m_reserve : nullptr; }

    Room describeSequences(const int* lengths)
    {
        float padding = 0;
        NL_CALL(m_device, cudnnSetRNNDataDescriptor, m_x, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED,
                m_steps, m_samples, int(input().channels()), lengths, &padding);
        NL_CALL(m_device, cudnnSetRNNDataDescriptor, m_y, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED,
                m_steps, m_samples, int(output().channels()), lengths, &padding);
        Room room;
        NL_CALL(m_device, cudnnGetRNNTempSpaceSizes, m_device.cudnn(), m_rnn, m_mode, m_x, &room.workBytes,
                &room.reserveBytes);
        return room;
    }

    /// cuDNN answers in addresses, so this waits for a real weight space.
    std::vector<Piece> findPieces(const std::byte* space)
    {
        const TensorDescriptor matrixShape = emptyTensor(m_device);
        const TensorDescriptor biasShape = emptyTensor(m_device);
        std::vector<Piece> pieces;
        for (int direction = 0; direction < m_op.directions(); ++direction) {
            for (int id = 0; id < 2 * m_op.gates(); ++id) {
                void* matrix = nullptr;
                void* bias = nullptr;
                NL_CALL(m_device, cudnnGetRNNWeightParams, m_device.cudnn(), m_rnn, direction, m_weightBytes, space, id,
                        matrixShape, &matrix, biasShape, &bias);
                const bool ofState = id >= m_op.gates();
                for (const auto& [part, address] : {std::pair(ofState ? StateWeight : InputWeight, matrix),
                                                    {ofState ? StateBias : InputBias, bias}}) {
                    const std::size_t port = op::Recurrent::port(direction, part);
                    const Index count = input(port).elements() / m_op.gates();
                    pieces.push_back({.port = port,
                                      .start = id % m_op.gates() * count,
                                      .count = count,
                                      .offset = static_cast<const std::byte*>(address) - space});
                }
            }
        }
        return pieces;
    }

    enum class Way { IntoSpace, OutOfSpace };

    /// Leaves out the parameters that are null.
    void copyPieces(Way way, const std::vector<std::byte*>& parameters, std::byte* space)
    {
        kernels::CopyPieces body;
        Index end = 0;
        for (std::size_t used = 0; const Piece& piece : m_pieces) {
            if (!parameters[piece.port])
                continue;
            const kernels::Out ours = kernels::Out(parameters[piece.port]) + piece.start;
            const kernels::Out theirs = space + piece.offset;
            end += piece.count;
            body.pieces[used++] = {
                .from = way == Way::IntoSpace ? ours : theirs, .to = way == Way::IntoSpace ? theirs : ours, .end = end};
        }
        m_device.launch(end, body);
    }

    void runForward(const KernelCall& call) override
    {
        if (input().varies()) {
            const Room room = describeSequences(input().lengths(call.hostLengths).ofSample);
            if (room.workBytes > m_room.workBytes || room.reserveBytes > m_room.reserveBytes)
                throw Trouble{.reason =
                                  NL_TR("Gpu", "cuDNN wants more memory for these sequences than for longer ones."),
                              .call = "cudnnGetRNNTempSpaceSizes"};
        }
        if (m_pieces.empty())
            m_pieces = findPieces(call.saved + m_weights);
        copyPieces(Way::IntoSpace, call.inputs, call.saved + m_weights);
        std::byte* finalStates = m_op.last ? call.scratch + m_finalStates : nullptr;
        NL_CALL(m_device, cudnnRNNForward, m_device.cudnn(), m_rnn, m_mode, nullptr, m_x, call.inputs[0], m_y,
                sequence(call), m_states, nullptr, finalStates, m_states, nullptr, nullptr, m_weightBytes,
                call.saved + m_weights, m_room.workBytes, call.scratch, m_room.reserveBytes, reserve(call));
        if (m_op.last)
            m_device.launch(output().elements(), kernels::SwapOuterAxes{.from = finalStates,
                                                                        .to = call.output,
                                                                        .outer = m_op.directions(),
                                                                        .inner = m_samples,
                                                                        .width = m_units});
    }

    void runBackward(const KernelCall& call) override
    {
        std::byte* ofSequence = m_op.last ? call.scratch + m_sequenceGradient : call.outputGradient;
        std::byte* ofFinalStates = m_op.last ? call.scratch + m_finalStates : nullptr;
        if (m_op.last) {
            m_device.clear(ofSequence, sequenceBytes());
            m_device.launch(output().elements(), kernels::SwapOuterAxes{.from = call.outputGradient,
                                                                        .to = ofFinalStates,
                                                                        .outer = m_samples,
                                                                        .inner = m_op.directions(),
                                                                        .width = m_units});
        }
        // The weights' call reads what this one leaves in the reserve, so it runs even if nobody wants its result.
        std::byte* ofInput = call.inputGradients[0] ? call.inputGradients[0] : call.scratch + m_spareGradient;
        NL_CALL(m_device, cudnnRNNBackwardData_v8, m_device.cudnn(), m_rnn, nullptr, m_y, sequence(call), ofSequence,
                m_x, ofInput, m_states, nullptr, ofFinalStates, nullptr, m_states, nullptr, nullptr, nullptr,
                m_weightBytes, call.saved + m_weights, m_room.workBytes, call.scratch, m_room.reserveBytes,
                reserve(call));
        if (input().varies() && call.inputGradients[0])
            m_device.launch(input().elements(), kernels::ClearPadding{.values = ofInput,
                                                                      .lengths = input().lengths(call.lengths).ofSample,
                                                                      .steps = m_steps,
                                                                      .width = input().channels()});
        if (std::ranges::none_of(m_pieces, [&](const Piece& piece) { return m_request.wantsGradient[piece.port]; }))
            return;
        std::byte* ofWeights = call.scratch + m_weightGradients;
        m_device.clear(ofWeights, m_weightBytes);
        NL_CALL(m_device, cudnnRNNBackwardWeights_v8, m_device.cudnn(), m_rnn, CUDNN_WGRAD_MODE_ADD, nullptr, m_x,
                call.inputs[0], m_states, nullptr, m_y, sequence(call), m_weightBytes, ofWeights, m_room.workBytes,
                call.scratch, m_room.reserveBytes, reserve(call));
        copyPieces(Way::OutOfSpace, call.inputGradients, ofWeights);
    }

    op::Recurrent m_op;
    int m_samples;
    int m_steps;
    int m_units;
    cudnnForwardMode_t m_mode;
    Owned<cudnnRNNDescriptor_t> m_rnn;
    Owned<cudnnRNNDataDescriptor_t> m_x;
    Owned<cudnnRNNDataDescriptor_t> m_y;
    TensorDescriptor m_states;
    std::size_t m_weightBytes = 0;
    /// For sequences that fill the padded length.
    Room m_room;
    std::vector<Piece> m_pieces;

    Parts m_saved;
    std::size_t m_weights = 0;
    std::size_t m_reserve = 0;
    std::size_t m_sequence = 0;
    /// It starts with the workspace.
    Parts m_scratch;
    std::size_t m_finalStates = 0;
    std::size_t m_forwardScratchBytes = 0;
    std::size_t m_sequenceGradient = 0;
    std::size_t m_spareGradient = 0;
    std::size_t m_weightGradients = 0;
};

} // namespace

Recipes recipesFor(const op::Recurrent& recurrent, Device& device, const KernelRequest& request)
{
    const Operand& input = request.inputs[0];
    if (input.shape.size('T') > mostSteps)
        throw Trouble{.reason =
                          NL_TR("Gpu", "cuDNN takes no sequence of more than {steps} steps.").with("steps", mostSteps)};
    if (!std::ranges::all_of(request.inputs, isAddressable) || input.rows() * request.output.channels() > INT32_MAX)
        throw tooLarge();
    return {recipe<Recurrent>(device, request, recurrent)};
}

} // namespace netloom::gpu::classic
