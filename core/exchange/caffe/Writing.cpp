#include "exchange/caffe/Writing.h"

#include "base/Json.h"
#include "exchange/Formats.h"
#include "exchange/Seal.h"
#include "layers/ModelSchema.h"

#include <ranges>

namespace netloom::caffe {
namespace {

using Blobs = std::set<std::string>;

Writers::mapped_type writerFor(const Place& place)
{
    static const Writers writers = [] {
        Writers all;
        for (const auto some : {windowWriters, pointwiseWriters, shapeWriters})
            all.merge(some());
        return all;
    }();
    const auto writer = writers.find(place.layer.type->name);
    if (writer == writers.end())
        place.refuse(NL_TR("Export", "counterpart of {setting}").with("setting", place.layer.type->name));
    return writer->second;
}

void writeLayers(Writing& writing)
{
    const std::vector<AnalysedLayer>& layers = writing.subject.analysis.layers;
    std::vector<Refusal> refusals;
    for (LayerIndex index = 0; index < std::ssize(layers); ++index) {
        const AnalysedLayer& layer = layers[index];
        // It stands in for the result of a refused layer, so that the rest are still tried.
        const Shape shape = layer.shape.value_or(Shape());
        writing.results.push_back({layer.path, shape.axes, shape});
        const auto varies = [&](LayerIndex input) { return layers[input].shape->varies(); };
        try {
            Place place{writing, index, layer};
            if (layer.inputs.empty() && shape.varies())
                place.refuse(NL_TR("Export", "sequences of varying length"));
            const auto writer = writerFor(place);
            if (std::ranges::none_of(layer.inputs, varies)) {
                const Held result = writer(place);
                writing.results.back() = {result.blob, result.axes, shape};
            }
        } catch (const ExportRefused& refused) {
            refusals.push_back(refused.refusals.front());
        }
    }
    if (!refusals.empty())
        throw ExportRefused(refusals);
}

/// The layers that these blobs need. What nothing reads then is silenced, or Caffe would take it for an output.
wire::Net netFor(const wire::Net& whole, const Blobs& ends, Writing& writing)
{
    Blobs needed = ends;
    std::vector<const wire::Layer*> kept;
    for (const wire::Layer& layer : std::views::reverse(whole.layer()))
        if (std::ranges::any_of(layer.top(), [&](const std::string& top) { return needed.contains(top); })) {
            kept.push_back(&layer);
            needed.insert(layer.bottom().begin(), layer.bottom().end());
        }
    wire::Net net;
    if (whole.has_name())
        net.set_name(whole.name());
    for (const wire::Layer* layer : std::views::reverse(kept)) {
        *net.add_layer() = *layer;
        for (const std::string& top : layer->top())
            if (!needed.contains(top)) {
                wire::Layer& silence = *net.add_layer();
                silence.set_name(writing.freeName(top + "_unused"));
                silence.set_type("Silence");
                silence.add_bottom(top);
            }
    }
    return net;
}

void rename(wire::Net& net, const std::map<std::string, std::string>& names)
{
    const auto change = [&](std::string& name) {
        if (names.contains(name))
            name = names.at(name);
    };
    for (wire::Layer& layer : *net.mutable_layer()) {
        change(*layer.mutable_name());
        std::ranges::for_each(*layer.mutable_bottom(), change);
        std::ranges::for_each(*layer.mutable_top(), change);
    }
}

/// Gives each output a blob of its name, in the model's axis order, which nothing else reads.
Blobs writeOutputs(Writing& writing)
{
    const Analysis& analysis = writing.subject.analysis;
    std::vector<std::string> blobs;
    for (const GraphOutput& output : analysis.graph.outputs) {
        Place place{writing, output.layer, analysis.layers[output.layer], true};
        blobs.push_back(place.arranged(writing.results[output.layer], place.shape().axes).blob);
    }
    Blobs taken;
    const wire::Net running = netFor(writing.net, Blobs(blobs.begin(), blobs.end()), writing);
    for (const wire::Layer& layer : running.layer()) {
        if (layer.top_size() > 1 || layer.bottom().empty())
            taken.insert(layer.top().begin(), layer.top().end());
        if (layer.top_size() != 1 || layer.bottom_size() != 1 || layer.top(0) != layer.bottom(0))
            taken.insert(layer.bottom().begin(), layer.bottom().end());
    }

    Blobs ends;
    std::map<std::string, std::string> names;
    for (std::size_t number = 0; number < blobs.size(); ++number) {
        const GraphOutput& output = analysis.graph.outputs[number];
        Place place{writing, output.layer, analysis.layers[output.layer], true};
        std::string blob = blobs[number];
        if (!taken.insert(blob).second || (blob != place.layer.path && analysis.find(blob)))
            blob = place.add("Split", {blob}, "_output").top(0);
        const bool keepsName =
            blob == output.name || output.name == "_input" || place.layer.inputs.empty() || ends.contains(output.name);
        if (!keepsName) {
            names[output.name] = writing.freeName(output.name + "_inner");
            names[blob] = output.name;
        }
        ends.insert(keepsName ? blob : output.name);
    }
    rename(writing.net, names);
    return ends;
}

std::string caffemodel(Writing& writing)
{
    const Weights weights = writing.subject.weights();
    for (const Writing::Stored& stored : writing.stored) {
        wire::Array& array = *stored.layer->add_blobs();
        if (stored.layer->prelu_param().channel_shared()) {
            // Caffe wants no axes here, and OpenCV some. Both take the older form.
            for (const auto set :
                 {&wire::Array::set_num, &wire::Array::set_channels, &wire::Array::set_height, &wire::Array::set_width})
                (array.*set)(1);
        } else {
            array.mutable_shape()->mutable_dim()->Add(stored.sizes.begin(), stored.sizes.end());
        }
        if (stored.parameter.empty()) {
            array.mutable_data()->Resize(int(product(stored.sizes)), 1);
        } else {
            const Tensor tensor = weights.at(stored.parameter).converted(DataType::Float32);
            array.mutable_data()->Add(tensor.values<float>().begin(), tensor.values<float>().end());
        }
        // Caffe keeps sums over past batches, and their total weight. That is where it settles, so training can go on.
        if (const float kept = stored.layer->batch_norm_param().moving_average_fraction();
            stored.layer->type() == "BatchNorm" && kept < 1)
            for (float& number : *array.mutable_data())
                number /= 1 - kept;
    }
    return writing.net.SerializeAsString();
}

void requireRoom(const Writing& writing)
{
    constexpr double mostBytes = 2e9;
    double bytes = 0;
    for (const Writing::Stored& stored : writing.stored)
        bytes += double(product(stored.sizes)) * sizeof(float);
    if (bytes > mostBytes)
        throw ExportRefused({{"", NL_TR("Export", "A .caffemodel holds 2 GB at the most.")}});
}

} // namespace

Writing::Writing(const ExportSubject& exported) : subject(exported), weightDecay(weightDecayOf(exported))
{
    // OpenCV's name for its own first layer.
    names.insert("_input");
    for (const AnalysedLayer& layer : subject.analysis.layers)
        names.insert(layer.path);
    for (const GraphOutput& output : subject.analysis.graph.outputs)
        names.insert(output.name);
}

std::string Writing::freeName(const std::string& wish)
{
    std::string name = wish;
    for (int number = 2; !names.insert(name).second; ++number)
        name = wish + "_" + std::to_string(number);
    return name;
}

void Writing::note(const Message& message)
{
    if (std::ranges::find(notes, message.english(), &Message::english) == notes.end())
        notes.push_back(message);
}

wire::Layer& addInput(Writing& writing, const std::string& name, const Sizes& sizes)
{
    wire::Layer& input = *writing.net.add_layer();
    input.set_name(name);
    input.set_type("Input");
    input.add_top(name);
    auto& dims = *input.mutable_input_param()->add_shape()->mutable_dim();
    dims.Add(1);
    dims.Add(sizes.begin(), sizes.end());
    return input;
}

Exported write(const ExportSubject& subject)
{
    Writing writing(subject);
    if (const std::string& title = subject.model.setting("name").text(); !title.empty())
        writing.net.set_name(title);
    writeLayers(writing);
    const Blobs outputs = writeOutputs(writing);
    const std::string preprocessing =
        subject.preprocessing.isNull() ? "" : "# Preprocessing: " + toJson(subject.preprocessing) + "\n";
    Exported exported{sealed("#", preprocessing + prototxt(netFor(writing.net, outputs, writing)))};

    // OpenCV runs no net that has a loss in any phase, so training has a net of its own, as is Caffe's custom.
    Blobs losses;
    for (const wire::Layer& layer : writing.net.layer())
        if (!layer.loss_weight().empty())
            losses.insert(layer.top(0));
    std::string netFile = subject.fileName;
    if (!losses.empty()) {
        wire::Net training = netFor(writing.net, losses, writing);
        for (wire::Layer& layer : *training.mutable_layer())
            if (layer.has_input_param())
                layer.mutable_input_param()->mutable_shape(0)->set_dim(
                    0, modelSettings(subject.model)["training.batch_size"].integer());
        const std::string advice = "# Fill the Input layers before each step, or replace them with data layers.\n";
        exported.companions.push_back({"_train.prototxt", sealed("#", advice + prototxt(training))});
        netFile = companionPath(subject.fileName, exported.companions.back()).string();
    }
    exported.companions.push_back({"_solver.prototxt", sealed("#", solverText(writing, netFile))});
    if (subject.hasWeights()) {
        requireRoom(writing);
        exported.companions.push_back({".caffemodel", caffemodel(writing)});
    }
    exported.notes = writing.notes;
    return exported;
}

} // namespace netloom::caffe
