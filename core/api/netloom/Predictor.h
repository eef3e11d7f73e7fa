#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

/// Netloom for other programs: `find_package(Netloom)`, and link `Netloom::core`. It needs C++17.
namespace netloom::api {

/// A fault of the run, the data or the machine, in English.
class [[gnu::visibility("default")]] Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What one output layer gave for all samples, in the data's order.
struct Output {
    std::string layer;
    /// The samples, and then one size for each of `axes`.
    std::vector<std::int64_t> shape;
    /// A letter an axis, such as `CHW`.
    std::string axes;
    /// Row-major. Logits stay logits, and a table's regression targets are in their own units.
    std::vector<float> values;
    /// Each sample's steps, if `axes` has a `T`. Zeros follow them.
    std::vector<std::int64_t> lengths;
    /// The names of the classes or of the predicted columns, as far as they are known.
    std::vector<std::string> names;
};

struct Options {
    enum class Backend { Auto, Cuda, Cpu };

    /// The weights with the lowest validation loss, not the last ones.
    bool best = false;
    Backend backend = Backend::Auto;
    /// 0 for one a core.
    int threads = 0;
    /// Told of fallbacks, and of whatever was guessed, filled in or left out.
    std::function<void(const std::string&)> warn;
};

/// Trained weights, with the preprocessing that they were trained with.
class [[gnu::visibility("default")]] Predictor {
public:
    /// Opens a run folder, or a model file that has `weights`. Throws an Error.
    explicit Predictor(const std::filesystem::path& runOrModel, Options options = {});

    /// `data` is a file, a folder or `builtin:NAME`, and needs no targets. Each call loads the weights, so give it many
    /// samples at once. Throws an Error.
    std::vector<Output> predict(const std::string& data) const;

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

} // namespace netloom::api
