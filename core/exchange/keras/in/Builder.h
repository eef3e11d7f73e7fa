#pragma once

#include "exchange/keras/in/Hdf5File.h"
#include "exchange/keras/in/Steps.h"

namespace netloom::keras::in {

/// Thrown for a step that has to become a placeholder, although its type is known.
struct Inexpressible : std::exception {
    /// Keras's name of the setting at fault, if there is one.
    explicit Inexpressible(std::string_view key = "") : setting(key) {}

    std::string setting;
};

/// What lasts from one step to the next.
struct Progress {
    Draft& draft;
    /// Null if there are no weights.
    Hdf5File* weights = nullptr;
    bool isKeras2 = false;
    /// A loss will want what an output's sigmoid gets.
    bool needsLogits = false;
    /// The roles of each layer's axes, as far as they can be told where its shape is unknown.
    std::map<std::string, std::string> axes;
    /// All so far, in order.
    std::vector<std::string> layers;
    /// The Reshapes that rename roles, by their input and those roles.
    std::map<std::pair<std::string, std::string>, std::string> renamings;
    /// The layers with parameters that the first call of a Keras layer gave.
    std::map<const SavedLayer*, std::vector<std::string>> owners;
};

/// Adds the layers for one step. Keras finds axes by place and Netloom by role, so every layer here keeps Keras's order
/// of axes, and a Reshape renames their roles where a layer needs others.
class Builder {
public:
    Builder(Progress& progress, const Step& step, std::vector<std::string> inputs, bool isOnlyReader);

    const Value& operator[](std::string_view key) const { return m_step[key]; }
    const Step& step() const { return m_step; }
    Draft& draft() { return m_progress.draft; }
    const Progress& progress() const { return m_progress; }
    const std::vector<std::string>& inputs() const { return m_inputs; }
    /// Throws Inexpressible unless there is just one.
    const std::string& input() const;
    /// Whether no other step reads the layer that is its first input.
    bool isOnlyReader() const { return m_isOnlyReader; }

    const std::string& axesOf(const std::string& layer) const { return m_progress.axes.at(layer); }
    /// Throws Inexpressible if it is unknown.
    Shape shapeOf(const std::string& layer) const;
    /// From Keras's number of an axis, which counts the batch. `key` is the setting that it comes from.
    std::size_t placeOf(const std::string& layer, const Value& axis, std::string_view key = "axis") const;
    std::string withRoles(const std::string& layer, const std::string& roles);
    std::string withChannelsAt(const std::string& layer, std::size_t place);
    std::string withChannelsLast(const std::string& layer);
    /// Gives a value of varying length this one, by fixing the Inputs that it comes from, if that does it.
    void fixLength(const std::string& layer, std::int64_t length);
    /// With the roles that the layers after this step want.
    std::string reshaped(const std::string& layer, const Sizes& sizes, std::string_view suffix = "");

    std::string addInput(const Shape& shape, bool holdsIndices);
    /// Its name is the step's, followed by `suffix`.
    std::string add(const std::string& type, const std::vector<std::string>& inputs,
                    const Value& attributes = Value::object(), std::string_view suffix = "");
    /// The same for a layer with parameters. `stem` starts the names of Keras's settings for them, as in
    /// `kernel_regularizer`, and `config` holds those if the step does not.
    std::string addLearning(const std::string& type, const std::vector<std::string>& inputs, Value attributes,
                            const std::string& stem, std::string_view suffix = "", const Value* config = nullptr);
    std::string addPlaceholder(const std::string& type, const std::vector<std::string>& inputs, const Value& settings,
                               std::string_view suffix = "");
    /// Says what roles a layer gives, in case its shape is unknown.
    std::string giving(const std::string& layer, const std::string& roles);

    /// False also at a layer's later calls, which share the parameters of the first.
    bool hasWeights() const { return m_isFirstCall && !m_step.layer->variables.empty(); }
    /// The next of the layer's arrays, in Keras's order. With `order`, its axes are permuted so.
    Tensor nextVariable(const std::vector<std::size_t>& order = {});
    /// Gives `layer` the next array, if there are weights.
    void takeWeight(const std::string& layer, const std::string& part, const std::vector<std::size_t>& order = {});

    /// The notes for a setting. They go to the step's own layer when `finish` is called.
    void approximate(std::string_view key, const Value& value, std::string_view used);
    void drop(std::string_view key);
    /// Drops those of the settings in `keys` that are in use.
    void dropAny(const Value& config, std::initializer_list<std::string_view> keys);
    void note(ImportNote::Kind kind, const Message& message);
    void finish(const std::string& result);

private:
    std::string named(std::string name, const std::vector<std::string>& inputs, std::string_view suffix);
    std::string wish(std::string_view suffix) const;

    Progress& m_progress;
    const Step& m_step;
    std::vector<std::string> m_inputs;
    bool m_isOnlyReader;
    bool m_isFirstCall;
    std::size_t m_learners = 0;
    std::size_t m_variables = 0;
    std::string m_ownLayer;
    std::vector<ImportNote> m_notes;
};

/// Likely roles for a value of these sizes. A varying one is `T`.
std::string rolesFor(const Sizes& sizes, Layout layout);
/// One whole number or a list of them, held within bounds that keep their products from overflowing.
Sizes sizesOf(const Value& value);
/// Throws Inexpressible for absurdly many channels, as the file need hold nothing of that size.
Tensor filledByChannel(const Shape& shape, float number);

/// Each gives the layers that hold the step's results.
using Results = std::vector<std::string>;
using Converters = std::map<std::string, Results (*)(Builder&)>;

Converters windowConverters();
Converters denseConverters();
Converters activationConverters();
Converters arithmeticConverters();
Converters shapeConverters();
Converters sequenceConverters();

/// Applies the step's `activation` to `layer`, as that layer's own attribute where it can.
std::string activated(Builder& builder, const std::string& layer);
/// `factor` · x + `offset`, each one number or one a channel.
std::string scaled(Builder& builder, const std::string& layer, const std::vector<double>& factor,
                   const std::vector<double>& offset, std::string_view suffix = "");
/// Pools over all axes but `C`, or in a TimeDistributed all but `C` and the first.
std::string pooledWhole(Builder& builder, const std::string& layer, bool takesMean, bool keepsAxes);

} // namespace netloom::keras::in
