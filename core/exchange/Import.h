#pragma once

#include "base/Message.h"
#include "base/Tensor.h"
#include "graph/Model.h"

#include <array>

/// Other frameworks' files as models. Nothing in them is ever run.
namespace netloom {

struct ImportOptions {
    /// Where the format keeps them apart: a `.caffemodel`, or Keras's `.h5`.
    std::filesystem::path weights;
    /// Caffe's.
    std::filesystem::path solver;
    /// For the inputs in order, without the batch and in the file's own axis order. They replace what the file says.
    std::vector<Sizes> inputShapes;
    /// Data whose samples give the first input's shape, where nothing else does.
    std::string data;
};

struct ImportNote {
    enum class Kind { Placeholder, Approximated, Dropped, Assumed };

    Kind kind = Kind::Approximated;
    /// Empty if it is about the whole model.
    std::string layer;
    Message message;
};

/// In the order of the enum.
inline constexpr std::array<std::string_view, 4> importNoteNames{"placeholder", "approximated", "dropped", "assumed"};

struct Imported {
    /// `onnx`, `caffe`, `keras` or `dl4j`.
    std::string format;
    /// Its paths start from the imported file's folder.
    Model model;
    /// Empty if the file has none.
    Weights weights;
    std::vector<ImportNote> notes;
};

/// The file does not give the shape of the input after those in `ImportOptions::inputShapes`.
class MissingInputShape : public Error {
public:
    using Error::Error;
};

/// Whether a file's start is not that of a Netloom model, so that importing is the only way to open it.
bool looksForeign(const std::filesystem::path& path);
/// The format is found from the content. Throws an Error.
Imported importModel(const std::filesystem::path& path, const ImportOptions& options = {});

/// From `1,28,28` or `1x28x28`. `T` or `null` is a length that varies. Throws an Error.
Sizes parseInputShape(std::string_view text);

/// Writes the weights, if there are any, and gives the model that names them.
[[nodiscard]] Model withStoredWeights(const Imported& imported, const std::filesystem::path& file);
/// The same with a file in the user's cache, which is named by its content.
[[nodiscard]] Model withCachedWeights(const Imported& imported);
bool hasCachedWeights(const Model& model);
/// That model as a file in the cache, for what can only open files.
std::filesystem::path cachedModelFile(const Imported& imported);
/// Before a model is saved as `file`: copies weights that lie in that cache to beside it.
[[nodiscard]] Model withOwnWeights(Model model, const std::filesystem::path& file);

} // namespace netloom
