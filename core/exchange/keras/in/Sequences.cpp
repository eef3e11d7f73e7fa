#include "exchange/keras/in/Builder.h"

#include <algorithm>
#include <cmath>

/// Recurrent layers and attention.
namespace netloom::keras::in {
namespace {

/// The identity matrices that stand in for projections are not in the file, so its size does not bound theirs.
constexpr std::int64_t mostIdentityWidth = 8192;

/// `count` numbers of a tensor, as a vector.
Tensor partOf(const Tensor& tensor, std::int64_t start, std::int64_t count)
{
    Tensor part(DataType::Float32, {count});
    std::ranges::copy(tensor.values<float>().subspan(start, count), part.values<float>().begin());
    return part;
}

/// Keras orders a GRU's gates update, reset, new; we have the reset first. An LSTM's are in the same order.
Tensor inOurOrder(Tensor gates, const SavedLayer& layer)
{
    const std::span<float> numbers = gates.values<float>();
    const std::size_t third = numbers.size() / 3;
    if (layer.type == "GRU")
        std::ranges::swap_ranges(numbers.first(third), numbers.subspan(third, third));
    return gates;
}

void takeDirection(Builder& builder, const std::string& name, const SavedLayer& layer, const std::string& ending)
{
    if (!builder.hasWeights())
        return;
    Draft& draft = builder.draft();
    draft.setWeight(name, "weight_ih" + ending, inOurOrder(builder.nextVariable({1, 0}), layer));
    Tensor recurrent = builder.nextVariable({1, 0});
    const std::int64_t rows = recurrent.sizes().front();
    draft.setWeight(name, "weight_hh" + ending, inOurOrder(std::move(recurrent), layer));
    const Tensor zeros(DataType::Float32, {rows});
    const Tensor bias = isOn(layer.config["use_bias"]) ? builder.nextVariable() : zeros;
    // Only a GRU with `reset_after` has a second bias.
    const bool hasTwo = bias.elements() == 2 * rows;
    draft.setWeight(name, "bias_ih" + ending, inOurOrder(hasTwo ? partOf(bias, 0, rows) : bias, layer));
    draft.setWeight(name, "bias_hh" + ending, inOurOrder(hasTwo ? partOf(bias, rows, rows) : zeros, layer));
}

void noteDifferences(Builder& builder, const SavedLayer& layer)
{
    const Value& config = layer.config;
    const bool isSimple = layer.type == "SimpleRNN";
    if (!config["activation"].isNull() && !isAmong(plainName(config["activation"]), isSimple ? "tanh relu" : "tanh"))
        builder.approximate("activation", config["activation"], "tanh");
    if (const Value& gates = config["recurrent_activation"]; !gates.isNull() && plainName(gates) != "sigmoid")
        builder.approximate("recurrent_activation", gates, "sigmoid");
    if (layer.type == "GRU" && !config["reset_after"].flag())
        builder.approximate("reset_after", false, "true");
    if (!isOn(config["use_bias"]) && !builder.step().layer->isFrozen)
        builder.approximate("use_bias", false, "true");
    if (config["recurrent_regularizer"] != config["kernel_regularizer"])
        builder.approximate("recurrent_regularizer", config["recurrent_regularizer"]["config"], "kernel_regularizer");
    builder.dropAny(config, {"recurrent_dropout", "recurrent_constraint", "stateful"});
    if (!builder.hasWeights())
        builder.dropAny(config, {"unit_forget_bias", "recurrent_initializer"});
}

/// `mode` is our `bidirectional`.
std::string addRecurrent(Builder& builder, const SavedLayer& layer, const std::string& mode)
{
    const Value& config = layer.config;
    for (const char* key : {"go_backwards", "time_major"})
        if (config[key].flag())
            throw Inexpressible(key);
    if (builder.step().isDistributed || layer.isCustom || !isAmong(layer.type, "SimpleRNN LSTM GRU"))
        throw Inexpressible();
    if (builder.inputs().size() > 1)
        throw Inexpressible("initial_state");
    std::string input = builder.withRoles(builder.input(), "TC");
    // Keras drops the same channels at every step.
    if (config["dropout"].number() > 0)
        input = builder.add("Dropout", {input}, Value::object({{"rate", config["dropout"]}, {"channels", true}}),
                            "_dropout");
    const bool givesAll = config["return_sequences"].flag();
    Value attributes = Value::object(
        {{"units", config["units"]}, {"bidirectional", mode}, {"output", givesAll ? "sequence" : "last"}});
    if (layer.type == "SimpleRNN" && plainName(config["activation"]) == "relu")
        attributes.set("activation", "relu");
    const std::string name =
        builder.addLearning(layer.type == "SimpleRNN" ? "RNN" : layer.type, {input}, attributes, "kernel", "", &config);
    noteDifferences(builder, layer);
    takeDirection(builder, name, layer, "_l0");
    if (mode != "no")
        takeDirection(builder, name, layer, "_l0_reverse");
    return builder.giving(name, givesAll ? "TC" : "C");
}

Results recurrent(Builder& builder)
{
    // The second result is the last state. An LSTM's third, its cell, cannot be had.
    if (builder.step().usedResults > 2)
        throw Inexpressible("return_state");
    const std::string layer = addRecurrent(builder, *builder.step().layer, "no");
    if (builder.step().usedResults < 2 || !builder["return_sequences"].flag())
        return {layer, layer};
    const std::string last = builder.add("Slice", {layer}, Value::object({{"axis", "T"}, {"start", -1}}), "_last");
    return {layer, builder.giving(builder.add("Flatten", {last}, Value::object(), "_state"), "C")};
}

Results bidirectional(Builder& builder)
{
    const SavedLayer forward = savedLayerOf(builder["layer"]);
    if (const Value& saved = builder["backward_layer"]; !saved.isNull()) {
        const SavedLayer backward = savedLayerOf(saved);
        for (const char* key : {"units", "activation", "recurrent_activation", "use_bias", "reset_after"})
            if (backward.type != forward.type || backward.config[key] != forward.config[key])
                throw Inexpressible("backward_layer");
    }
    const std::string& mode = builder["merge_mode"].text();
    if (builder.step().usedResults > (mode.empty() ? 2 : 1))
        throw Inexpressible("return_state");
    const std::string layer = addRecurrent(builder, forward,
                                           mode == "ave"   ? "average"
                                           : mode == "mul" ? "multiply"
                                           : mode.empty()  ? "concat"
                                                           : mode);
    if (!mode.empty())
        return {layer};
    const Value& units = forward.config["units"];
    return {builder.add("Slice", {layer}, Value::object({{"stop", units}}), "_forward"),
            builder.add("Slice", {layer}, Value::object({{"start", units}}), "_backward")};
}

/// The queries, and the values if those are another layer's. Ours takes its keys from the values.
std::vector<std::string> attentionInputs(Builder& builder)
{
    const std::vector<std::string> ports{"query", "value", "key"};
    std::map<std::string, std::string> given;
    for (std::size_t place = 0; place < builder.inputs().size(); ++place) {
        const std::string& keyword = builder.step().keywords[place];
        if (keyword.empty() ? place >= ports.size() : std::ranges::count(ports, keyword) == 0)
            throw Inexpressible("attention_mask");
        given[keyword.empty() ? ports[place] : keyword] = builder.inputs()[place];
    }
    if (!builder["attention_mask"].isNull() || !builder["x2"].isNull())
        throw Inexpressible("attention_mask");
    if (!given.contains("query") || !given.contains("value") ||
        (given.contains("key") && given["key"] != given["value"]))
        throw Inexpressible("key");
    if (builder.step().usedResults > 1)
        throw Inexpressible("return_attention_scores");
    if (builder.step().isDistributed || builder.axesOf(given["query"]).size() != 2)
        throw Inexpressible("attention_axes");
    std::vector<std::string> inputs{builder.withRoles(given["query"], "TC")};
    if (given["value"] != given["query"])
        inputs.push_back(builder.withRoles(given["value"], "TC"));
    return inputs;
}

struct Projection {
    /// Rows by columns, as a Dense has it.
    Tensor weight;
    Tensor bias;
};

Projection identityOf(std::int64_t width, double factor = 1)
{
    if (width > mostIdentityWidth)
        throw Inexpressible();
    Projection identity{Tensor(DataType::Float32, {width, width}), Tensor(DataType::Float32, {width})};
    for (std::int64_t row = 0; row < width; ++row)
        identity.weight.set(row * width + row, factor);
    return identity;
}

/// Keras splits the heads off the rows, or for the output off the columns.
Projection nextProjection(Builder& builder, bool isOutput)
{
    Tensor weight =
        builder.nextVariable(isOutput ? std::vector<std::size_t>{2, 0, 1} : std::vector<std::size_t>{1, 2, 0});
    const std::int64_t rows = isOutput ? weight.sizes()[0] : weight.sizes()[0] * weight.sizes()[1];
    weight.resize({rows, weight.elements() / rows});
    return {std::move(weight), isOn(builder["use_bias"]) ? builder.nextVariable() : Tensor(DataType::Float32, {rows})};
}

Tensor endToEnd(std::initializer_list<const Tensor*> parts)
{
    std::vector<float> numbers;
    for (const Tensor* part : parts)
        numbers.insert(numbers.end(), part->values<float>().begin(), part->values<float>().end());
    Tensor whole(DataType::Float32, {std::ssize(numbers)});
    std::ranges::copy(numbers, whole.values<float>().begin());
    return whole;
}

void setProjections(Draft& draft, const std::string& layer, const Projection& query, const Projection& key,
                    const Projection& value, const Projection& output)
{
    if (query.weight.sizes() == key.weight.sizes()) {
        Tensor packed = endToEnd({&query.weight, &key.weight, &value.weight});
        const std::int64_t columns = query.weight.sizes()[1];
        packed.resize({packed.elements() / columns, columns});
        draft.setWeight(layer, "in_proj_weight", std::move(packed));
    } else {
        draft.setWeight(layer, "q_proj_weight", query.weight);
        draft.setWeight(layer, "k_proj_weight", key.weight);
        draft.setWeight(layer, "v_proj_weight", value.weight);
    }
    draft.setWeight(layer, "in_proj_bias", endToEnd({&query.bias, &key.bias, &value.bias}));
    draft.setWeight(layer, "out_proj.weight", output.weight);
    draft.setWeight(layer, "out_proj.bias", output.bias);
}

Value attentionAttributes(const Builder& builder, const Value& heads)
{
    return Value::object({{"heads", heads},
                          {"causal", builder["use_causal_mask"].flag() || builder["causal"].flag()},
                          {"dropout", builder["dropout"]}});
}

/// Our heads together are as wide as the queries and the result. Where Keras's are not, Dense layers before and after
/// do those two projections, and the Attention's own start as the identity.
Results multiHeadAttention(Builder& builder)
{
    for (const char* key : {"use_gate", "sliding_window"})
        if (builder[key].flag() || builder[key].integer() != 0)
            throw Inexpressible(key);
    if (!builder["value_dim"].isNull() && builder["value_dim"] != builder["key_dim"])
        throw Inexpressible("value_dim");
    const Sizes heads = sizesOf(Value::array({builder["num_heads"], builder["key_dim"]}));
    const Sizes wanted = sizesOf(builder["output_shape"]);
    if (heads[0] < 1 || heads[1] < 1 || wanted.size() > 1)
        throw Inexpressible(wanted.size() > 1 ? "output_shape" : "key_dim");
    std::vector<std::string> inputs = attentionInputs(builder);
    const std::int64_t inner = heads[0] * heads[1];
    const auto shape = builder.draft().shapeOf(inputs.front());
    Projection query = builder.hasWeights() ? nextProjection(builder, false) : Projection();
    const std::int64_t width = shape ? shape->size('C') : builder.hasWeights() ? query.weight.sizes()[1] : inner;
    const std::int64_t outer = wanted.empty() ? width : wanted.front();
    const bool hasBias = isOn(builder["use_bias"]);
    const auto addDense = [&](const std::string& input, std::int64_t units, std::string_view suffix) {
        return builder.addLearning("Dense", {input}, Value::object({{"units", units}, {"bias", hasBias}}), "kernel",
                                   suffix);
    };
    if (width != inner)
        inputs = {addDense(inputs.front(), inner, "_query"), inputs.back()};
    const std::string layer =
        builder.addLearning("Attention", inputs, attentionAttributes(builder, heads[0]), "kernel");
    const std::string result = outer != inner ? addDense(layer, outer, "_output") : layer;
    if (width != inner || outer != inner)
        builder.note(ImportNote::Kind::Approximated,
                     NL_TR("Import",
                           "The heads of {layer} together differ in width from its input or its result, so Dense "
                           "layers adapt them. It computes the same, but has more parameters to train."));
    if (!hasBias && !builder.step().layer->isFrozen)
        builder.approximate("use_bias", false, "true");
    if (!builder.hasWeights())
        return {result};

    const Projection key = nextProjection(builder, false);
    const Projection value = nextProjection(builder, false);
    Projection output = nextProjection(builder, true);
    const auto moveTo = [&](const std::string& dense, Projection& projection) {
        builder.draft().setWeight(dense, "weight", std::move(projection.weight));
        if (hasBias)
            builder.draft().setWeight(dense, "bias", std::move(projection.bias));
        projection = identityOf(inner);
    };
    if (width != inner)
        moveTo(inputs.front(), query);
    if (outer != inner)
        moveTo(result, output);
    setProjections(builder.draft(), layer, query, key, value, output);
    return {result};
}

/// Keras's plain Attention has no projections, and does not divide its scores by the root of the width.
Results dotAttention(Builder& builder)
{
    if (builder["use_scale"].flag())
        throw Inexpressible("use_scale");
    if (!builder["use_scale"].isBool() || builder["score_mode"].text() == "concat")
        throw Inexpressible("score_mode");
    const std::vector<std::string> inputs = attentionInputs(builder);
    const std::int64_t width = builder.shapeOf(inputs.front()).size('C');
    if (builder.shapeOf(inputs.back()).size('C') != width)
        throw Inexpressible();
    const Projection identity = identityOf(width);
    Value attributes = attentionAttributes(builder, 1);
    attributes.set("frozen", true);
    const std::string layer = builder.add("Attention", inputs, attributes);
    setProjections(builder.draft(), layer, identityOf(width, std::sqrt(double(width))), identity, identity, identity);
    return {layer};
}

} // namespace

Converters sequenceConverters()
{
    return {{"SimpleRNN", recurrent},
            {"LSTM", recurrent},
            {"GRU", recurrent},
            {"Bidirectional", bidirectional},
            {"MultiHeadAttention", multiHeadAttention},
            {"Attention", dotAttention}};
}

} // namespace netloom::keras::in
