#include "checkup/LayerSamples.h"

#include "analysis/Analysis.h"
#include "base/Json.h"
#include "graph/Edits.h"
#include "layers/Catalogue.h"
#include "storage/ModelFile.h"

#include <algorithm>

namespace netloom {
namespace {

constexpr const char* flat = R"("shape": [3])";
constexpr const char* image = R"("shape": [3, 7, 6], "axes": "CHW")";
constexpr const char* imageLast = R"("shape": [5, 4, 2], "axes": "HWC")";
constexpr const char* volume = R"("shape": [2, 4, 5, 3], "axes": "CDHW")";
constexpr const char* series = R"("shape": [3, 9], "axes": "CT")";
constexpr const char* varying = R"("shape": [null, 3], "axes": "TC")";
constexpr const char* varyingLast = R"("shape": [3, null], "axes": "CT")";
constexpr const char* video = R"("shape": [null, 2, 3, 2], "axes": "TCHW")";
constexpr const char* tokens = R"("shape": [null], "axes": "T", "dtype": "index")";

Model sampleWith(const std::string& layers)
{
    return parseModel(R"({"netloom": 1, "layers": [)" + layers + "]}", "sample");
}

/// `a` and `b` have 4 channels and `wide` has 6. `short` is like `b` with fewer cells, and `mean` has only C.
Model sampleOf(const std::string& input, const std::string& subject)
{
    const bool indices = input == tokens;
    std::string layers = R"({"name": "x", "type": "Input", )" + input + "}";
    const auto offer = [&](const std::string& name, const std::string& rest) {
        if (subject.find('"' + name + '"') != std::string::npos || name == "b")
            layers += R"(, {"name": ")" + name + R"(", )" + rest + "}";
    };
    const std::string learned = indices ? R"("type": "Embedding", "vocabulary": 5, "inputs": ["x"], "width": )"
                                        : R"("type": "Dense", "inputs": ["x"], "units": )";
    offer("a", learned + "4");
    offer("b", learned + "4");
    offer("wide", learned + "6");
    offer("short", R"("type": "Crop", "inputs": ["b"], "before": 1, "after": 2)");
    offer("mean", R"("type": "GlobalAvgPool", "inputs": ["b"])");
    layers += R"(, {"name": "it", )" + subject + "}";
    if (subject.find("Loss") == std::string::npos)
        layers += R"(, {"name": "loss", "type": "MSELoss", "inputs": ["it"]})";
    return sampleWith(layers);
}

/// With every required count cut down to a few, and a table of positions that holds any sample.
Model withSmallStarters(Model sample, const LayerType& type)
{
    const LayerId id = sample.root.find("it")->id;
    for (const Attribute& attribute : type.attributes) {
        const Settings settings(type.attributes, sample.find(id)->attributes);
        if (attribute.required && !settings.given(attribute.key) && settings.applies(attribute))
            sample = setAttribute(sample, id, attribute.key,
                                  attribute.starter.integer() > 4 ? Value(attribute.key == "length" ? 16 : 4)
                                                                  : attribute.starter);
    }
    return sample;
}

void addVariants(const LayerType& type, const char* input, std::vector<Model>& samples)
{
    const std::string sources = type.leastInputs > 1       ? R"(["a", "b"])"
                                : type.name == "Embedding" ? R"(["x"])"
                                                           : R"(["a"])";
    const Model plain = sampleOf(input, R"("type": ")" + type.name + R"(", "inputs": )" + sources);
    const auto keepIfSound = [&](const Model& sample) {
        if (Model filled = withSmallStarters(sample, type); !analyse(filled).hasErrors())
            samples.push_back(std::move(filled));
    };
    keepIfSound(plain);
    for (const Attribute& attribute : type.attributes) {
        // A layer's own `activation` is the Activation layer's op, so one of its choices is enough.
        const bool fewer = attribute.key == "activation" && attribute.choices.size() > 2;
        Value::Array values(attribute.choices.begin(), fewer ? attribute.choices.begin() + 2 : attribute.choices.end());
        if (attribute.kind == Attribute::Kind::Flag)
            values = {true, false};
        for (const Value& value : values)
            if (!attribute.advanced && value != attribute.fallback)
                keepIfSound(setAttribute(plain, plain.root.find("it")->id, attribute.key, value));
    }
}

void addAwkward(std::vector<Model>& samples)
{
    const auto add = [&](std::initializer_list<const char*> inputs, const std::string& type, const std::string& rest) {
        const std::string sources = rest.find("inputs") == std::string::npos ? R"("inputs": ["a"], )" : "";
        for (const char* input : inputs)
            samples.push_back(sampleOf(input, R"("type": ")" + type + R"(", )" + sources + rest));
    };
    const std::initializer_list<const char*> sequences{series, varying, varyingLast};
    add(sequences, "Conv1D", R"("filters": 6, "kernel": 4, "stride": 2, "padding": "same", "groups": 2)");
    add(sequences, "Conv1D", R"("filters": 3, "kernel": 2, "dilation": 3, "padding": 2)");
    add(sequences, "ConvTranspose1D", R"("filters": 6, "kernel": 4, "stride": 3, "padding": "same", "groups": 2)");
    add(sequences, "ConvTranspose1D", R"("filters": 2, "kernel": 1, "stride": 3, "padding": "same")");
    add(sequences, "ConvTranspose1D", R"("filters": 2, "kernel": 2, "dilation": 3, "output_padding": 2)");
    add({image}, "ConvTranspose2D",
        R"("filters": 2, "kernel": [2, 3], "stride": 2, "padding": 1, "output_padding": [1, 0])");
    add({image}, "SeparableConv2D",
        R"("filters": 3, "kernel": 2, "multiplier": 2, "stride": [1, 2], "padding": "same")");
    add(sequences, "MaxPool1D", R"("kernel": 3, "stride": 2, "padding": 1, "rounding": "ceil")");
    add(sequences, "AvgPool1D", R"("kernel": 4, "stride": 3, "padding": "same", "count_padding": false)");
    add({image, varying}, "AdaptiveAvgPool", R"("size": 4)");
    add({image, varying}, "GroupNorm", R"("groups": 2)");
    add({varyingLast}, "Permute", R"("axes": "TC")");
    add({varying}, "Reshape", R"("shape": [null, 2, 2], "axes": "TWC")");
    for (const char* range : {R"("start": 1, "step": 2)", R"("start": -1)", R"("start": -6, "stop": -1, "step": 2)",
                              R"("start": 2, "stop": 7)", R"("stop": -2)"})
        add(sequences, "Slice", std::string(R"("axis": "T", )") + range);
    for (const char* mode : {"zeros", "reflect", "edge"})
        add({image, varying}, "Pad", std::string(R"("before": 1, "after": 3, "mode": ")") + mode + '"');
    add({image, varying}, "Pad", R"("inputs": ["short", "a"], "mode": "edge")");
    add({image, varying}, "Crop", R"("inputs": ["a", "short"])");
    add({image, varying}, "Crop", R"("inputs": ["a", "short"], "before": 3)");
    add({image}, "Upsample", R"("factor": [3, 1], "mode": "linear")");
    for (const char* type : {"Add", "Subtract", "Multiply", "Average", "Maximum", "Concat"})
        add({image, varying}, type, R"("inputs": ["mean", "a", "b"])");
    add(sequences, "Concat", R"("inputs": ["mean", "short", "a", "mean"], "axis": "T")");
    for (const char* type : {"RNN", "LSTM", "GRU"})
        add({varying}, type, R"("units": 3, "layers": 2, "bidirectional": "sum", "output": "last", "dropout": 0.3)");
    add(sequences, "Attention", R"("inputs": ["a", "short"], "heads": 2, "causal": true)");
    add(sequences, "Attention", R"("inputs": ["short", "wide"], "heads": 2, "dropout": 0.2)");
    add({image, varying}, "CrossEntropyLoss", R"("class_weights": [1, 2, 0.5, 3], "label_smoothing": 0.1)");
    samples.push_back(sampleWith(std::string(R"({"name": "x", "type": "Input", )") + tokens + R"(},
        {"name": "next", "type": "Slice", "inputs": ["x"], "axis": "T", "start": 1},
        {"name": "past", "type": "Crop", "inputs": ["x"], "after": 1},
        {"name": "a", "type": "Embedding", "inputs": ["past"], "vocabulary": 3, "width": 3},
        {"name": "it", "type": "CrossEntropyLoss", "inputs": ["a", "next"], "class_weights": [1, 2, 0.5]})"));
    samples.push_back(sampleWith(std::string(R"({"name": "x", "type": "Input", )") + tokens + R"(},
        {"name": "a", "type": "Embedding", "inputs": ["x"], "vocabulary": 6, "width": 3},
        {"name": "past", "type": "Crop", "inputs": ["x"], "after": 1},
        {"name": "it", "type": "Gather", "inputs": ["a", "past"]},
        {"name": "loss", "type": "MSELoss", "inputs": ["it"]})"));
    for (const char* type : {"Formula", "FormulaLoss"})
        for (const char* text : {"log(a^2 + 1) / (1 + exp(-b)) - min(a, c, 0.3)", "sqrt(sum(a^2)) * mean(b, 'C') + 2^c",
                                 "(abs(a) + 0.5)^b * (3 - softmax(a)) + 1 / (2 + tanh(c))"})
            add({image, varying}, type, std::string(R"("inputs": ["a", "b", "mean"], "expression": ")") + text + '"');
    add({image, varying}, "Formula", R"x("expression": "a + exp(a / 2) * noise(a)")x");
    for (const char* type : {"CrossEntropyLoss", "BinaryCrossEntropyLoss", "HuberLoss"})
        add({varying}, type, R"("inputs": ["a", "b"], "weight": 0.5)");
}

} // namespace

const std::vector<Model>& layerSamples()
{
    static const std::vector<Model> samples = [] {
        std::vector<Model> all;
        for (const LayerType& type : catalogue())
            for (const char* input : {flat, image, imageLast, volume, series, varying, varyingLast, video, tokens})
                if (type.mostInputs > 0 && (input == tokens) == (type.name == "Embedding"))
                    addVariants(type, input, all);
        addAwkward(all);
        return all;
    }();
    return samples;
}

std::string sampleName(const Model& sample)
{
    const Layer& subject = *sample.root.find("it");
    return subject.type + " " + toJson(subject.attributes) + " on " + toJson(sample.root.find("x")->attributes);
}

/// 19 is padded to 20 inside the engine; a learned encoding in the samples holds 16.
Batch batchFor(const OpGraph& graph)
{
    const bool bounded = std::ranges::count(graph.lengthChecks, LengthCheck::Kind::AtMost, &LengthCheck::kind) > 0;
    return randomBatch(graph, 4, 1, bounded ? 11 : 19, 4);
}

} // namespace netloom
