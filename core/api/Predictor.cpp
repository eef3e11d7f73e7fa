#include "api/netloom/Predictor.h"

#include "training/Prediction.h"

namespace netloom::api {
namespace {

/// Only the library's own exception may leave it.
template <class Work>
auto guarded(const Work& work)
{
    try {
        return work();
    } catch (const std::exception&) {
        throw Error(currentFailure().english());
    }
}

InferenceOptions inferenceOptions(Options options)
{
    using Backend = Options::Backend;
    InferenceOptions result{.best = options.best, .threads = std::max(options.threads, 0)};
    if (options.backend != Backend::Auto)
        result.backend = options.backend == Backend::Cuda ? BackendChoice::Cuda : BackendChoice::Cpu;
    if (options.warn)
        result.warn = [warn = std::move(options.warn)](const Message& message) { warn(message.english()); };
    return result;
}

Output outputOf(const PredictedOutput& predicted)
{
    const Tensor padded = predicted.padded();
    const std::span values = padded.values<float>();
    return {.layer = predicted.layer,
            .shape = padded.sizes(),
            .axes = predicted.shape.axes,
            .values = {values.begin(), values.end()},
            .lengths = {predicted.lengths.begin(), predicted.lengths.end()},
            .names = predicted.names};
}

} // namespace

struct Predictor::State {
    Trained trained;
    InferenceOptions options;
};

Predictor::Predictor(const std::filesystem::path& runOrModel, Options options)
{
    // The program may change its working directory before it predicts.
    Trained trained = guarded([&] { return Trained::open(std::filesystem::absolute(runOrModel), options.best); });
    m_state = std::make_shared<const State>(State{std::move(trained), inferenceOptions(std::move(options))});
}

std::vector<Output> Predictor::predict(const std::string& data) const
{
    return guarded([&] {
        InferenceOptions options = m_state->options;
        options.data = data;
        const Predictions predictions = netloom::predict(m_state->trained, options);
        std::vector<Output> outputs(predictions.outputs.size());
        std::ranges::transform(predictions.outputs, outputs.begin(), outputOf);
        return outputs;
    });
}

} // namespace netloom::api
