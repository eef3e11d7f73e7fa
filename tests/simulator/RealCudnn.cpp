#include "simulator/RealCudnn.h"

#include "simulator/Entries.h"

#include <dlfcn.h>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace netloom::test::simulator {
namespace {

RealCudnn load()
{
    RealCudnn real{.table = gpu::loadNvidia()};
    const std::string& failure =
        real.table.cudnn.failure.empty() ? real.table.runtime.failure : real.table.cudnn.failure;
    void* library = failure.empty() ? dlopen(real.table.cudnn.path.c_str(), RTLD_NOW | RTLD_LOCAL) : nullptr;
    if (!library)
        throw std::runtime_error("The simulator needs the real cuDNN and CUDA runtime: " + failure);
    const auto find = [&]<class Function>(Function*& entry, const char* name) {
        entry = reinterpret_cast<Function*>(dlsym(library, name));
        if (!entry)
            throw std::runtime_error(std::string("cuDNN lacks ") + name);
    };
#define NL_FIND(name) find(real.name, #name);
    NL_CUDNN_GETTERS(NL_FIND)
#undef NL_FIND
    return real;
}

std::string complaintAbout(cudnnStatus_t status)
{
    std::array<char, 512> detail{};
    realCudnn().table.cudnnGetLastErrorString(detail.data(), detail.size() - 1);
    return std::string(realCudnn().table.cudnnGetErrorString(status)) + " " + detail.data();
}

void lastErrorString(char* text, std::size_t room)
{
    std::snprintf(text, room, "%s", state().lastCudnnError.c_str());
    state().lastCudnnError.clear();
}

template <class Type, class... Choices>
constexpr bool isOneOf = (std::is_same_v<Type, Choices> || ...);

template <class Argument>
Descriptor* recordOf(Argument argument, bool& alive)
{
    if constexpr (isOneOf<Argument, cudnnTensorDescriptor_t, cudnnFilterDescriptor_t, cudnnConvolutionDescriptor_t,
                          cudnnPoolingDescriptor_t, cudnnActivationDescriptor_t, cudnnLRNDescriptor_t,
                          cudnnRNNDescriptor_t, cudnnRNNDataDescriptor_t>) {
        const auto found = state().descriptors.find(argument);
        if (found != state().descriptors.end())
            return &found->second;
        alive = false;
    }
    return nullptr;
}

cudnnStatus_t refuseDead(std::string_view call)
{
    state().report(call, "a descriptor was destroyed or never created");
    return CUDNN_STATUS_BAD_PARAM;
}

enum class Effect { None, Sets };

/// Hands a call to the real library, unless that would read freed memory.
template <class Entry, class... Arguments>
cudnnStatus_t pass(std::string_view call, Effect effect, Entry entry, Arguments... arguments)
{
    bool alive = true;
    const std::array records{recordOf(arguments, alive)...};
    if (!alive)
        return refuseDead(call);
    const cudnnStatus_t status = entry(arguments...);
    // A failure may leave the descriptor half written.
    if (effect == Effect::Sets && records.front())
        records.front()->set = status == CUDNN_STATUS_SUCCESS;
    if (status != CUDNN_STATUS_SUCCESS) {
        state().lastCudnnError = complaintAbout(status);
        state().report(call, "the real cuDNN rejects it: " + state().lastCudnnError);
    }
    return status;
}

template <class Handle>
cudnnStatus_t createDescriptor(cudnnStatus_t (*create)(Handle*), cudnnStatus_t (*destroy)(Handle), Handle* handle)
{
    const cudnnStatus_t status = create(handle);
    if (status == CUDNN_STATUS_SUCCESS)
        state().descriptors[*handle].owner = std::shared_ptr<void>(*handle, destroy);
    return status;
}

cudnnStatus_t destroyDescriptor(std::string_view call, const void* handle)
{
    return !handle || state().descriptors.erase(handle) == 1 ? CUDNN_STATUS_SUCCESS : refuseDead(call);
}

cudnnStatus_t setRnnData(cudnnRNNDataDescriptor_t descriptor, cudnnDataType_t type, cudnnRNNDataLayout_t layout,
                         int steps, int batch, int width, const int* lengths, void* fill)
{
    constexpr std::string_view call = "cudnnSetRNNDataDescriptor";
    if (state().memory.isDevice(lengths) || state().memory.isDevice(fill)) {
        state().report(call, "the lengths or the fill are a device pointer, where a host pointer belongs");
        return CUDNN_STATUS_BAD_PARAM;
    }
    const cudnnStatus_t status = pass(call, Effect::Sets, realCudnn().table.cudnnSetRNNDataDescriptor, descriptor, type,
                                      layout, steps, batch, width, lengths, fill);
    if (status == CUDNN_STATUS_SUCCESS)
        state().descriptors[descriptor].paddingFill =
            fill && type == CUDNN_DATA_FLOAT ? std::optional(*static_cast<const float*>(fill)) : std::nullopt;
    return status;
}

} // namespace

const RealCudnn& realCudnn()
{
    static const RealCudnn real = load();
    return real;
}

void requireAccepted(cudnnStatus_t status, std::string_view subject)
{
    if (status != CUDNN_STATUS_SUCCESS)
        throw Breach{.text = "the real cuDNN rejects " + std::string(subject) + ": " + complaintAbout(status)};
}

void requireDescriptor(const void* descriptor, std::string_view name)
{
    const auto found = state().descriptors.find(descriptor);
    require(found != state().descriptors.end(), name, "has a descriptor that was destroyed or never created");
    require(found->second.set, name, "has a descriptor that is not set");
}

void addDescriptors(gpu::Nvidia& table)
{
    table.cudnnGetVersion = realCudnn().table.cudnnGetVersion;
    table.cudnnGetErrorString = realCudnn().table.cudnnGetErrorString;
    table.cudnnGetLastErrorString = lastErrorString;
    table.cudnnSetRNNDataDescriptor = setRnnData;

#define NL_TRACK(Kind)                                                                                                 \
    table.cudnnCreate##Kind##Descriptor = [](auto* handle) {                                                           \
        const gpu::Nvidia& real = realCudnn().table;                                                                   \
        return createDescriptor(real.cudnnCreate##Kind##Descriptor, real.cudnnDestroy##Kind##Descriptor, handle);      \
    };                                                                                                                 \
    table.cudnnDestroy##Kind##Descriptor = [](auto handle) {                                                           \
        return destroyDescriptor("cudnnDestroy" #Kind "Descriptor", handle);                                           \
    }
    NL_TRACK(Tensor);
    NL_TRACK(Filter);
    NL_TRACK(Convolution);
    NL_TRACK(Pooling);
    NL_TRACK(Activation);
    NL_TRACK(LRN);
    NL_TRACK(RNN);
    NL_TRACK(RNNData);
#undef NL_TRACK

#define NL_PASS(effect, name)                                                                                          \
    table.name = [](auto... arguments) { return pass(#name, Effect::effect, realCudnn().table.name, arguments...); }
    NL_PASS(Sets, cudnnSetTensorNdDescriptor);
    NL_PASS(None, cudnnGetTensorNdDescriptor);
    NL_PASS(Sets, cudnnDeriveBNTensorDescriptor);
    NL_PASS(Sets, cudnnSetFilterNdDescriptor);
    NL_PASS(Sets, cudnnSetConvolutionNdDescriptor);
    NL_PASS(None, cudnnSetConvolutionGroupCount);
    NL_PASS(None, cudnnSetConvolutionMathType);
    NL_PASS(Sets, cudnnSetPoolingNdDescriptor);
    NL_PASS(Sets, cudnnSetActivationDescriptor);
    NL_PASS(Sets, cudnnSetLRNDescriptor);
    NL_PASS(Sets, cudnnSetRNNDescriptor_v8);
#undef NL_PASS
}

} // namespace netloom::test::simulator
