#pragma once

#include "base/Value.h"
#include "gpu/Calls.h"

#include <map>
#include <memory>
#include <stdexcept>

/// Calls cuDNN with a trial's handle.
#define NL_CUDNN(trial, function, ...) NL_CALL(trial, function, (trial).cudnn(), __VA_ARGS__)
/// A new descriptor of that kind, which lasts as long as the trial.
#define NL_DESCRIPTOR(trial, Kind)                                                                                     \
    (trial).make((trial).nvidia().cudnnCreate##Kind##Descriptor, (trial).nvidia().cudnnDestroy##Kind##Descriptor,      \
                 "cudnnCreate" #Kind "Descriptor")

namespace netloom::gpu::figures {

using Floats = std::vector<float>;
using Axes = std::vector<int>;
/// By the names under a case's `expect`, in the order of memory.
using Results = std::map<std::string, Floats>;

/// A packed tensor on the device.
struct Operand {
    cudnnTensorDescriptor_t descriptor = nullptr;
    void* data = nullptr;
    Axes sizes;
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
};

/// A call stores alpha × its result + beta × what was there.
struct Blend {
    float alpha = 1;
    float beta = 0;
};

inline constexpr Blend overwrite;

/// One case, and all that it holds on the GPU. It shares no code with the back end's layers, so a mistake there cannot
/// hide here. Whatever fails throws.
class Trial : public Stream {
public:
    /// Both must outlive this.
    Trial(const Nvidia& nvidia, const Value& figure);

    cudnnHandle_t cudnn() const { return m_cudnn; }
    cudnnDataType_t type() const { return m_type; }
    cudnnTensorFormat_t format() const { return m_format; }
    bool gpuHasType() const;

    bool has(std::string_view key) const { return m_figure.has(key); }
    bool expects(std::string_view name) const { return m_figure["expect"].has(name); }
    double number(std::string_view key) const { return m_figure[key].number(); }
    int whole(std::string_view key, int otherwise = 1) const { return has(key) ? int(number(key)) : otherwise; }
    /// An absent key chooses the empty name.
    template <class Choice>
    Choice choice(std::string_view key, std::initializer_list<std::pair<std::string_view, Choice>> choices) const
    {
        for (const auto& [name, value] : choices) {
            if (name == m_figure[key].text())
                return value;
        }
        throw std::invalid_argument(std::string(key) + " = " + m_figure[key].text());
    }
    /// A list, or one number for every spatial axis.
    Axes axes(std::string_view key) const;
    /// Of a window that slides over x.
    Axes outputSizes(int channels, const Axes& window) const;
    Blend blend(std::string_view name) const;
    /// What the case puts in that buffer.
    Floats values(std::string_view name, std::size_t count) const;

    template <class Handle>
    Handle make(cudnnStatus_t (*create)(Handle*), cudnnStatus_t (*destroy)(Handle), const char* call)
    {
        Handle handle = nullptr;
        check(create(&handle), call);
        m_owned.push_back(std::shared_ptr<void>(handle, destroy));
        return handle;
    }
    cudnnTensorDescriptor_t describe(const Axes& sizes, cudnnTensorFormat_t layout);
    cudnnActivationDescriptor_t activation(cudnnActivationMode_t mode);
    /// The one that the key names.
    cudnnActivationDescriptor_t activation(std::string_view key);

    /// Never null, even for no bytes.
    void* allocate(std::size_t bytes);
    void write(void* address, const void* host, std::size_t bytes);
    void* upload(const Floats& values, cudnnDataType_t element = CUDNN_DATA_FLOAT);
    Floats download(const void* address, std::size_t count, cudnnDataType_t element = CUDNN_DATA_FLOAT);
    Floats download(const Operand& operand);
    /// In the case's type and layout, with the case's values.
    Operand tensor(std::string_view name, const Axes& sizes);
    /// The same, with one value for each of the other's channels.
    Operand perChannel(std::string_view name, const Operand& other);

private:
    const Value& m_figure;
    cudnnDataType_t m_type;
    cudnnTensorFormat_t m_format;
    Owned<cudnnHandle_t> m_cudnn;
    std::vector<std::shared_ptr<void>> m_owned;
};

std::size_t elementsIn(const Axes& sizes);

/// One for each `op` of the file.
Results convolve(Trial& trial);
Results convolveFused(Trial& trial);
Results addBias(Trial& trial);
Results activate(Trial& trial);
Results pool(Trial& trial);
Results softmax(Trial& trial);
Results normaliseResponses(Trial& trial);
Results normaliseBatch(Trial& trial);
Results trainUniformRnn(Trial& trial);
Results inferWithRnn(Trial& trial);
Results locateRnnWeights(Trial& trial);

} // namespace netloom::gpu::figures
