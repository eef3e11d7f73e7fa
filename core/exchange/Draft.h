#pragma once

#include "exchange/ForeignFile.h"
#include "exchange/Import.h"

#include <deque>
#include <unordered_map>

namespace netloom {

/// A model while it is imported, layer by layer with inputs first. Layers go by the names that `add` gives. A mistake
/// in the foreign network is no reason to throw: it stays in the model, where diagnosis shows its cause.
class Draft {
public:
    Draft(std::filesystem::path file, ImportOptions options);

    const ImportOptions& options() const { return m_options; }
    /// "{file}: {fault}", for a file that cannot be understood at all.
    Error damaged(const Message& fault) const;

    /// The sizes of the next input: the user's, the file's, or else the data's. Throws MissingInputShape without any.
    /// `example` is a shape in the format's own order, for that message.
    Sizes inputSizes(const std::string& name, const std::optional<Sizes>& inFile, std::string_view example);
    std::string addInput(const std::string& wish, const Shape& shape, bool holdsIndices = false);
    /// The name is `wish` made readable and unique. Attributes that equal their defaults are left out.
    std::string add(const std::string& wish, const std::string& type, const std::vector<std::string>& inputs,
                    const Value& attributes = Value::object());
    /// A layer of the unknown type `FORMAT:TYPE`, which keeps `settings`, with its note.
    std::string addPlaceholder(const std::string& wish, const std::string& foreignType,
                               const std::vector<std::string>& inputs, const Value& settings);

    const std::string& typeOf(const std::string& layer) const { return entry(layer).type; }
    const Value& attributesOf(const std::string& layer) const { return entry(layer).attributes; }
    const std::vector<std::string>& inputsOf(const std::string& layer) const { return entry(layer).inputs; }
    /// Nothing for a layer that has an error, and for all that follow it or a placeholder.
    std::optional<Shape> shapeOf(const std::string& layer) const { return entry(layer).shape; }
    /// Sets an attribute, by a dotted path; null removes it. `share` takes a layer's name. The layer's shape is worked
    /// out again, but not those of the layers after it.
    void set(const std::string& layer, std::string_view key, const Value& value);

    /// `part` follows the layer's name in a weights file: `weight`, `running_mean`, `weight_ih_l0`. The tensor has
    /// PyTorch's layout. Its sizes are taken from the layer if that is sound and the count agrees; if it does not, it
    /// gets a note, and diagnosis offers fixes. Where a file has weights, each layer that gets none starts afresh, with
    /// a note.
    void setWeight(const std::string& layer, const std::string& part, Tensor tensor);
    /// Null if it has not been set.
    Tensor* weight(const std::string& layer, const std::string& part);

    void setOutputs(std::vector<std::string> layers) { m_outputs = std::move(layers); }
    /// `{layer}` in the message is filled in. The same note is kept once.
    void note(ImportNote::Kind kind, const std::string& layer, const Message& message);

    /// The model's other keys: `name`, `training`, `data`. Paths start from the imported file's folder.
    Value properties = Value::object();

    Imported finish();

private:
    struct Entry {
        std::string name;
        std::string type;
        std::vector<std::string> inputs;
        Value attributes;
        std::optional<Shape> shape;
        bool holdsIndices = false;
        /// By part, for a sound layer.
        std::map<std::string, Sizes> parameters;
    };

    const Entry& entry(const std::string& layer) const;
    Entry& entry(const std::string& layer);
    std::string freeName(const std::string& wish);
    void examine(Entry& layer) const;

    std::filesystem::path m_file;
    ImportOptions m_options;
    std::size_t m_inputCount = 0;
    std::deque<Entry> m_layers;
    std::unordered_map<std::string, std::size_t> m_places;
    std::unordered_map<std::string, int> m_lastNumbers;
    std::vector<std::string> m_outputs;
    Weights m_weights;
    std::vector<ImportNote> m_notes;
};

} // namespace netloom
