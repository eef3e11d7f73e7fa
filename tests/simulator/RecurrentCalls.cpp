#include "simulator/RealCudnn.h"
#include "simulator/Reserve.h"
#include "simulator/Sequences.h"

#include <bit>
#include <cmath>

namespace netloom::test::simulator {
namespace {

using DataDesc = cudnnRNNDataDescriptor_t;
using Optional = std::optional<Tensor>;

constexpr std::size_t spaceAlignment = 16;

std::size_t weightBytesOf(const Network& network)
{
    return std::size_t(network.weightCount()) * sizeof(float);
}

/// Invented. Like the real one, it does not always grow with the batch.
std::size_t workBytesOf(const Network& network, const Sequences& x, bool training)
{
    const Index rows = x.storedRows() * (training ? 2 : 1) * (x.samples() % 2 == 1 ? 3 : 1);
    return std::size_t((rows + 1) * network.gates() * network.hidden) * sizeof(float);
}

std::size_t reserveBytesOf(const Network& network, const Sequences& x)
{
    return Reserve::bytesFor(Recurrence::tapeSize(network, x.storedRows()));
}

Tensor spaceAt(std::string_view name, const void* address, std::size_t given, std::size_t needed)
{
    require(given >= needed, name, "is smaller than its query said");
    state().memory.onDevice(name, address, given, spaceAlignment);
    return floatsAt(name, address, Index(needed / sizeof(float)));
}

/// What the three passes have in common.
struct Problem {
    Problem(cudnnRNNDescriptor_t descriptor, const std::int32_t* deviceLengths, DataDesc xDesc, DataDesc yDesc)
        : network(networkOf(descriptor)), x("x", xDesc, network, network.inputs),
          y("y", yDesc, network, network.directions * network.hidden)
    {
        require(x.hasStepsOf(y), "x and y differ in layout or lengths");
        if (deviceLengths)
            state().memory.onDevice("devSeqLengths", deviceLengths, x.lengths.size() * sizeof(std::int32_t));
    }

    Index stateCount() const { return network.pseudoLayers() * x.samples() * network.hidden; }

    void requireStateDescriptor(std::string_view name, cudnnTensorDescriptor_t descriptor) const
    {
        requireDescriptor(descriptor, name);
        using Axes = std::array<int, CUDNN_DIM_MAX>;
        cudnnDataType_t type{};
        int rank = 0;
        Axes sizes{};
        Axes strides{};
        requireAccepted(realCudnn().table.cudnnGetTensorNdDescriptor(descriptor, CUDNN_DIM_MAX, &type, &rank,
                                                                     sizes.data(), strides.data()),
                        name);
        const auto samples = int(x.samples());
        const auto hidden = int(network.hidden);
        require(type == CUDNN_DATA_FLOAT && rank == 3 && sizes[0] == network.pseudoLayers() && sizes[1] == samples &&
                    sizes[2] == hidden && strides[0] == samples * hidden && strides[1] == hidden && strides[2] == 1,
                name, "is not packed floats of (layers × directions, batch, hidden)");
    }

    /// Nothing says that a descriptor may be left out where its pointers are null.
    void requireStateDescriptors(cudnnTensorDescriptor_t hDesc, cudnnTensorDescriptor_t cDesc) const
    {
        requireStateDescriptor("the hidden state", hDesc);
        if (network.cell == CUDNN_LSTM)
            requireStateDescriptor("the cell state", cDesc);
    }

    Optional hiddenAt(std::string_view name, const void* address) const
    {
        return address ? Optional(floatsAt(name, address, stateCount())) : std::nullopt;
    }

    Optional cellAt(std::string_view name, const void* address) const
    {
        return hiddenAt(name, network.cell == CUDNN_LSTM ? address : nullptr);
    }

    Values loadState(const Optional& tensor) const
    {
        return tensor ? tensor->load() : Values(std::size_t(stateCount()), 0);
    }

    Fingerprint fingerprint() const
    {
        Values facts(x.lengths.begin(), x.lengths.end());
        for (const Index fact : {Index(network.cell), network.inputs, network.hidden, network.layers,
                                 network.directions, network.weightCount(), Index(x.layout), Index(x.steps)})
            facts.push_back(double(fact));
        return fingerprintOf(facts);
    }

    Network network;
    Sequences x;
    Sequences y;
};

std::vector<Tensor> present(std::initializer_list<Optional> tensors)
{
    std::vector<Tensor> given;
    for (const Optional& tensor : tensors) {
        if (tensor)
            given.push_back(*tensor);
    }
    return given;
}

void storeStates(const Recurrence::States& states, const Optional& hidden, const Optional& cell)
{
    if (hidden)
        hidden->store(states.hidden);
    if (cell)
        cell->store(states.cell);
}

void requireUnchanged(std::string_view name, const Values& values, Fingerprint then)
{
    require(fingerprintOf(values) == then, name, "is not what it was in the forward pass");
}

void weightSpaceSize(cudnnHandle_t handle, cudnnRNNDescriptor_t descriptor, std::size_t* bytes)
{
    state().object(handle, Object::Kind::Cudnn);
    state().memory.requireHost("the place for the size", bytes);
    *bytes = weightBytesOf(networkOf(descriptor));
}

void weightParameters(cudnnHandle_t handle, cudnnRNNDescriptor_t descriptor, std::int32_t pseudoLayer,
                      std::size_t spaceBytes, const void* space, std::int32_t id, cudnnTensorDescriptor_t matrixDesc,
                      void** matrix, cudnnTensorDescriptor_t biasDesc, void** bias)
{
    state().object(handle, Object::Kind::Cudnn);
    const Network network = networkOf(descriptor);
    require(pseudoLayer >= 0 && pseudoLayer < network.pseudoLayers(), "there is no such pseudo-layer");
    const bool projection = network.cell == CUDNN_LSTM && id == 8;
    require(id >= 0 && (id < 2 * network.gates() || projection), "there is no such linLayerID");
    require(spaceBytes >= weightBytesOf(network), "the weight space is smaller than its query said");
    const bool ofState = id >= network.gates();
    const auto rows = int(network.hidden);
    const auto describe = [&](cudnnTensorDescriptor_t tensor, void** address, Index first, int columns) {
        const bool absent = projection || first < 0;
        const auto offset = std::size_t(first + id % network.gates() * rows * columns) * sizeof(float);
        // As integers, since the space may be null to ask for offsets.
        if (address)
            *address = absent ? nullptr : std::bit_cast<void*>(std::uintptr_t(space) + offset);
        if (!tensor)
            return;
        const auto record = state().descriptors.find(tensor);
        require(record != state().descriptors.end(), "a descriptor was destroyed or never created");
        record->second.set = !absent;
        const std::array sizes{1, rows, columns};
        const std::array strides{rows * columns, columns, 1};
        if (!absent)
            requireAccepted(
                realCudnn().table.cudnnSetTensorNdDescriptor(tensor, CUDNN_DATA_FLOAT, 3, sizes.data(), strides.data()),
                "the weights' shape");
    };
    describe(matrixDesc, matrix, network.matricesAt(pseudoLayer, ofState),
             ofState ? rows : int(network.inputsOf(pseudoLayer)));
    describe(biasDesc, bias, network.biasesAt(pseudoLayer, ofState), 1);
}

void temporarySizes(cudnnHandle_t handle, cudnnRNNDescriptor_t descriptor, cudnnForwardMode_t mode, DataDesc xDesc,
                    std::size_t* workBytes, std::size_t* reserveBytes)
{
    state().object(handle, Object::Kind::Cudnn);
    const Network network = networkOf(descriptor);
    const Sequences x("x", xDesc, network, network.inputs);
    const bool training = mode == CUDNN_FWD_MODE_TRAINING;
    if (workBytes)
        *workBytes = workBytesOf(network, x, training);
    if (reserveBytes)
        *reserveBytes = training ? reserveBytesOf(network, x) : 0;
}

Work forward(cudnnHandle_t handle, cudnnRNNDescriptor_t descriptor, cudnnForwardMode_t mode,
             const std::int32_t* deviceLengths, DataDesc xDesc, const void* xData, DataDesc yDesc, void* yData,
             cudnnTensorDescriptor_t hDesc, const void* hxData, void* hyData, cudnnTensorDescriptor_t cDesc,
             const void* cxData, void* cyData, std::size_t weightBytes, const void* weightData, std::size_t workBytes,
             void* workData, std::size_t reserveBytes, void* reserveData)
{
    const Problem problem(descriptor, deviceLengths, xDesc, yDesc);
    const Network& network = problem.network;
    problem.requireStateDescriptors(hDesc, cDesc);
    const bool training = mode == CUDNN_FWD_MODE_TRAINING;
    const Tensor x = problem.x.at("x", xData);
    const Tensor y = problem.y.at("y", yData);
    const Optional hx = problem.hiddenAt("hx", hxData);
    const Optional hy = problem.hiddenAt("hy", hyData);
    const Optional cx = problem.cellAt("cx", cxData);
    const Optional cy = problem.cellAt("cy", cyData);
    const Tensor weights = spaceAt("the weight space", weightData, weightBytes, weightBytesOf(network));
    const Tensor work = spaceAt("the work space", workData, workBytes, workBytesOf(network, problem.x, training));
    Optional space;
    if (training)
        space = spaceAt("the reserve space", reserveData, reserveBytes, reserveBytesOf(network, problem.x));
    return cudnnWork(handle, present({y, hy, cy, work, space}), present({x, hx, cx, weights}), [=] {
        const Values weightValues = weights.load();
        const Values inputs = problem.x.withoutPadding(x.load());
        Recurrence::States states{.hidden = problem.loadState(hx), .cell = problem.loadState(cx)};
        Reserve reserve{.problem = problem.fingerprint(),
                        .weights = fingerprintOf(weightValues),
                        .x = fingerprintOf(inputs),
                        .firstHidden = fingerprintOf(states.hidden),
                        .firstCell = fingerprintOf(states.cell)};
        Recurrence recurrence(problem.network, problem.x.lengths);
        const Values outputs = recurrence.forward(weightValues, inputs, states);
        y.store(problem.y.withPadding(outputs, problem.y.fill.value_or(NAN)));
        storeStates(states, hy, cy);
        reserve.y = fingerprintOf(outputs);
        if (space)
            reserve.write(space->range, recurrence.tape);
        state().memory.fill(work.range, undefinedByte);
    });
}

Work backwardData(cudnnHandle_t handle, cudnnRNNDescriptor_t descriptor, const std::int32_t* deviceLengths,
                  DataDesc yDesc, const void* yData, const void* dyData, DataDesc xDesc, void* dxData,
                  cudnnTensorDescriptor_t hDesc, const void* hxData, const void* dhyData, void* dhxData,
                  cudnnTensorDescriptor_t cDesc, const void* cxData, const void* dcyData, void* dcxData,
                  std::size_t weightBytes, const void* weightData, std::size_t workBytes, void* workData,
                  std::size_t reserveBytes, void* reserveData)
{
    const Problem problem(descriptor, deviceLengths, xDesc, yDesc);
    const Network& network = problem.network;
    problem.requireStateDescriptors(hDesc, cDesc);
    const Tensor y = problem.y.at("y", yData);
    const Tensor dy = problem.y.at("dy", dyData);
    const Tensor dx = problem.x.at("dx", dxData);
    const Optional hx = problem.hiddenAt("hx", hxData);
    const Optional dhy = problem.hiddenAt("dhy", dhyData);
    const Optional dhx = problem.hiddenAt("dhx", dhxData);
    const Optional cx = problem.cellAt("cx", cxData);
    const Optional dcy = problem.cellAt("dcy", dcyData);
    const Optional dcx = problem.cellAt("dcx", dcxData);
    const Tensor weights = spaceAt("the weight space", weightData, weightBytes, weightBytesOf(network));
    const Tensor work = spaceAt("the work space", workData, workBytes, workBytesOf(network, problem.x, true));
    const Tensor space = spaceAt("the reserve space", reserveData, reserveBytes, reserveBytesOf(network, problem.x));
    return cudnnWork(handle, present({dx, dhx, dcx, work, space}), present({y, dy, hx, dhy, cx, dcy, weights}), [=] {
        Recurrence recurrence(problem.network, problem.x.lengths);
        Reserve reserve =
            Reserve::read(space.range, Reserve::Stage::AfterForward, problem.fingerprint(), recurrence.tape);
        const Values weightValues = weights.load();
        requireUnchanged("the weight space", weightValues, reserve.weights);
        requireUnchanged("y", problem.y.withoutPadding(y.load()), reserve.y);
        requireUnchanged("hx", problem.loadState(hx), reserve.firstHidden);
        requireUnchanged("cx", problem.loadState(cx), reserve.firstCell);
        Recurrence::States gradients{.hidden = problem.loadState(dhy), .cell = problem.loadState(dcy)};
        const Values rows = recurrence.backwardData(weightValues, problem.y.withoutPadding(dy.load()), gradients);
        dx.store(problem.x.withPadding(rows, NAN));
        storeStates(gradients, dhx, dcx);
        reserve.stage = Reserve::Stage::AfterBackwardData;
        reserve.write(space.range, recurrence.tape);
        state().memory.fill(work.range, undefinedByte);
    });
}

Work backwardWeights(cudnnHandle_t handle, cudnnRNNDescriptor_t descriptor, cudnnWgradMode_t mode,
                     const std::int32_t* deviceLengths, DataDesc xDesc, const void* xData,
                     cudnnTensorDescriptor_t hDesc, const void* hxData, DataDesc yDesc, const void* yData,
                     std::size_t weightBytes, void* gradientData, std::size_t workBytes, void* workData,
                     std::size_t reserveBytes, void* reserveData)
{
    const Problem problem(descriptor, deviceLengths, xDesc, yDesc);
    const Network& network = problem.network;
    requireSupport(mode == CUDNN_WGRAD_MODE_ADD, "only CUDNN_WGRAD_MODE_ADD works");
    problem.requireStateDescriptor("the hidden state", hDesc);
    const Tensor x = problem.x.at("x", xData);
    const Tensor y = problem.y.at("y", yData);
    const Optional hx = problem.hiddenAt("hx", hxData);
    const Tensor gradients = spaceAt("the weights' gradient", gradientData, weightBytes, weightBytesOf(network));
    const Tensor work = spaceAt("the work space", workData, workBytes, workBytesOf(network, problem.x, true));
    const Tensor space = spaceAt("the reserve space", reserveData, reserveBytes, reserveBytesOf(network, problem.x));
    return cudnnWork(handle, {gradients, work}, present({x, y, hx, space}), [=] {
        Recurrence recurrence(problem.network, problem.x.lengths);
        const Reserve reserve =
            Reserve::read(space.range, Reserve::Stage::AfterBackwardData, problem.fingerprint(), recurrence.tape);
        const Values inputs = problem.x.withoutPadding(x.load());
        requireUnchanged("x", inputs, reserve.x);
        requireUnchanged("y", problem.y.withoutPadding(y.load()), reserve.y);
        requireUnchanged("hx", problem.loadState(hx), reserve.firstHidden);
        Values total = gradients.load();
        recurrence.addWeightGradients(inputs, total);
        gradients.store(total);
        state().memory.fill(work.range, undefinedByte);
    });
}

} // namespace

void addRecurrent(gpu::Nvidia& table)
{
    NL_SERVE(cudnnGetRNNWeightSpaceSize, weightSpaceSize);
    NL_SERVE(cudnnGetRNNWeightParams, weightParameters);
    NL_SERVE(cudnnGetRNNTempSpaceSizes, temporarySizes);
    NL_SERVE(cudnnRNNForward, forward);
    NL_SERVE(cudnnRNNBackwardData_v8, backwardData);
    NL_SERVE(cudnnRNNBackwardWeights_v8, backwardWeights);
}

} // namespace netloom::test::simulator
