#include "exchange/caffe/Sources.h"

#include "base/Text.h"
#include "exchange/Formats.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace netloom::caffe {
namespace {

/// Whether a net's own fields lead up to a layer that starts as layers do. The rest may be cut off.
bool looksLikeCaffemodel(std::string_view bytes)
{
    google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                  int(bytes.size()));
    const auto sized = [](std::uint32_t field) { return field << 3 | 2; };
    for (std::uint32_t number = 0;;) {
        const std::uint32_t tag = stream.ReadTag();
        if (tag == 0 || !stream.ReadVarint32(&number))
            return false;
        if (tag == sized(100) || tag == sized(2)) {
            const std::uint32_t first = stream.ReadTag();
            return first == sized(1) || first == sized(2) || first == sized(3) || first == sized(4);
        }
        const bool isNumber = tag == 4 << 3 || tag == 5 << 3 || tag == 7 << 3;
        const bool isSized = tag == sized(1) || tag == sized(3) || tag == sized(6) || tag == sized(8);
        if (!isNumber && !(isSized && stream.Skip(int(number))))
            return false;
    }
}

/// INNER_PRODUCT as InnerProduct.
std::string newType(const std::string& old)
{
    static const std::map<std::string, std::string> irregular{{"ABSVAL", "AbsVal"},
                                                              {"ARGMAX", "ArgMax"},
                                                              {"BNLL", "BNLL"},
                                                              {"HDF5_DATA", "HDF5Data"},
                                                              {"HDF5_OUTPUT", "HDF5Output"},
                                                              {"LRN", "LRN"},
                                                              {"MVN", "MVN"},
                                                              {"RELU", "ReLU"},
                                                              {"SOFTMAX_LOSS", "SoftmaxWithLoss"},
                                                              {"TANH", "TanH"}};
    if (irregular.contains(old))
        return irregular.at(old);
    if (wire::OldLayer::Kind kind{}; !wire::OldLayer::Kind_Parse(old, &kind))
        return old;
    std::string type = lowerCase(old);
    for (std::size_t place = 0; place < old.size(); ++place)
        if (place == 0 || old[place - 1] == '_')
            type[place] = old[place];
    std::erase(type, '_');
    return type;
}

void renew(wire::OldLayer& old, const Value& text, wire::Layer& layer)
{
    if (old.has_layer())
        throw Error(NL_TR("Import", "It has Caffe's syntax of before 2014. Caffe's upgrade_net_proto tools renew it."));
    layer.set_name(old.name());
    layer.set_type(newType(text.has("type") ? text["type"].text() : wire::OldLayer::Kind_Name(old.kind())));
    layer.mutable_bottom()->Swap(old.mutable_bottom());
    layer.mutable_top()->Swap(old.mutable_top());
    layer.mutable_include()->Swap(old.mutable_include());
    layer.mutable_exclude()->Swap(old.mutable_exclude());
    layer.mutable_loss_weight()->Swap(old.mutable_loss_weight());
    layer.mutable_blobs()->Swap(old.mutable_blobs());
    for (int part = 0; part < std::max({old.param_size(), old.blobs_lr_size(), old.weight_decay_size()}); ++part) {
        wire::Learning& learning = *layer.add_param();
        learning.set_name(part < old.param_size() ? old.param(part) : "");
        learning.set_lr_mult(part < old.blobs_lr_size() ? old.blobs_lr(part) : 1);
        learning.set_decay_mult(part < old.weight_decay_size() ? old.weight_decay(part) : 1);
    }
    std::vector<const google::protobuf::FieldDescriptor*> fields;
    wire::OldLayer::GetReflection()->ListFields(old, &fields);
    for (const auto* field : fields)
        if (std::string(field->name()).ends_with("_param"))
            wire::Layer::GetReflection()
                ->MutableMessage(&layer, wire::Layer::descriptor()->FindFieldByName(field->name()))
                ->CopyFrom(wire::OldLayer::GetReflection()->GetMessage(old, field));
}

/// Turns old layers and the net's own `input` fields into new layers, and gives each layer's text.
std::vector<Value> renew(wire::Net& net, const Value& text)
{
    std::vector<Value> texts = occurrences(text["layer"]);
    texts.resize(net.layer_size());
    std::vector<Value> oldTexts = occurrences(text["layers"]);
    oldTexts.resize(net.layers_size());
    for (int place = 0; place < net.layers_size(); ++place) {
        renew(*net.mutable_layers(place), oldTexts[place], *net.add_layer());
        texts.push_back(oldTexts[place]);
    }
    net.clear_layers();

    // Where the data layers have been cut away, the first layer's bottom is an input of unknown shape.
    const auto reads = [](const wire::Layer& layer) { return !layer.bottom().empty(); };
    if (net.input().empty() && !net.layer().empty() && std::ranges::all_of(net.layer(), reads))
        net.add_input(net.layer(0).bottom(0));
    const int others = net.layer_size();
    const int rank = net.input_dim_size() / std::max(net.input_size(), 1);
    for (int place = 0; place < net.input_size(); ++place) {
        wire::Layer& layer = *net.add_layer();
        layer.set_type("Input");
        layer.add_top(net.input(place));
        wire::Dims& dims = *layer.mutable_input_param()->add_shape();
        if (place < net.input_shape_size())
            dims = net.input_shape(place);
        else
            dims.mutable_dim()->Add(net.input_dim().begin() + place * rank,
                                    net.input_dim().begin() + (place + 1) * rank);
    }
    auto& layers = *net.mutable_layer();
    std::rotate(layers.pointer_begin(), layers.pointer_begin() + others, layers.pointer_end());
    texts.insert(texts.begin(), net.input_size(), Value());
    return texts;
}

/// Runs `action`, and names the file in what it throws.
template <class Action>
auto within(const ForeignFile& file, Action action)
{
    try {
        return action();
    } catch (const Error& fault) {
        throw Draft(file.path(), {}).damaged(fault.message());
    }
}

std::vector<Value> readNet(const ForeignFile& file, wire::Net& net, bool mayBeText)
{
    return within(file, [&] {
        if (mayBeText && !looksLikeCaffemodel(file.bytes()))
            return renew(net, parsePrototxt(file.bytes(), net));
        if (!looksLikeCaffemodel(file.bytes()) || !net.ParseFromString(file.bytes()))
            throw Error(NL_TR("Import", "It is damaged, or no binary .caffemodel."));
        return renew(net, {});
    });
}

/// Gives each layer the arrays of its namesake, as Caffe does.
void copyWeights(const fs::path& path, wire::Net& net, Draft& draft)
{
    wire::Net trained;
    readNet(ForeignFile(path), trained, false);
    std::map<std::string, std::vector<wire::Layer*>> namesakes;
    for (wire::Layer& layer : *net.mutable_layer())
        namesakes[layer.name()].push_back(&layer);
    std::vector<std::string> spare;
    bool anyFits = false;
    for (wire::Layer& source : *trained.mutable_layer()) {
        if (source.blobs().empty())
            continue;
        const std::vector<wire::Layer*>& layers = namesakes[source.name()];
        for (wire::Layer* layer : layers)
            *layer->mutable_blobs() = source.blobs();
        anyFits |= !layers.empty();
        if (layers.empty())
            spare.push_back(source.name());
        wire::Layer().Swap(&source);
    }
    if (!anyFits && !spare.empty())
        throw draft.damaged(
            NL_TR("Import", "{weights} has weights for none of its layers.").with("weights", path.string()));
    if (!spare.empty())
        draft.note(
            ImportNote::Kind::Dropped, "",
            NL_TR("Import", "The network has no layers for the weights of {names}.").with("names", someNames(spare)));
}

} // namespace

bool recognises(const ForeignFile& file)
{
    return looksLikeCaffemodel(file.bytes()) || looksLikePrototxt(file.bytes());
}

Sources::Sources(const ForeignFile& file, Draft& draft)
{
    const auto readSolver = [&](const ForeignFile& from) {
        return within(from, [&] { return parsePrototxt(from.bytes(), solver.emplace()); });
    };
    texts = readNet(file, net, true);
    fs::path weights = draft.options().weights;
    if (net.layer().empty() && !looksLikeCaffemodel(file.bytes())) {
        const Value text = readSolver(file);
        const std::string& named = solver->has_train_net() ? solver->train_net() : solver->net();
        if (solver->has_net_param() || solver->has_train_net_param()) {
            net = solver->has_net_param() ? solver->net_param() : solver->train_net_param();
            texts = within(file,
                           [&] { return renew(net, text[solver->has_net_param() ? "net_param" : "train_net_param"]); });
        } else if (const auto path = findBeside(file, named)) {
            texts = readNet(ForeignFile(*path), net, true);
        } else if (!named.empty()) {
            throw draft.damaged(notBeside(named));
        }
        if (weights.empty() && !solver->weights().empty()) {
            weights = findBeside(file, solver->weights(0)).value_or(fs::path());
            if (weights.empty())
                draft.note(ImportNote::Kind::Dropped, "", notBeside(solver->weights(0)));
        }
    }
    if (!draft.options().solver.empty()) {
        const ForeignFile given(draft.options().solver);
        readSolver(given);
        if (!solver->has_base_lr())
            throw Draft(given.path(), {}).damaged(NL_TR("Import", "It is no solver, since it has no base_lr."));
    }
    if (!weights.empty())
        copyWeights(weights, net, draft);
    hasWeights = std::ranges::any_of(net.layer(), [](const wire::Layer& layer) { return !layer.blobs().empty(); });
}

std::optional<fs::path> findBeside(const ForeignFile& file, const std::string& path)
{
    constexpr std::size_t longestPath = 4096;
    std::string rest = path.size() <= longestPath ? path : "";
    std::ranges::replace(rest, '\\', '/');
    while (!rest.empty()) {
        try {
            if (std::error_code absent; fs::is_regular_file(file.neighbour(rest), absent))
                return file.neighbour(rest);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it leads outside, but a shorter end may not.
        }
        rest.erase(0, std::min(rest.find('/'), rest.size() - 1) + 1);
    }
    return std::nullopt;
}

Message notBeside(const std::string& path)
{
    return NL_TR("Import", "{name} is not in the folder of the imported file, and so is not read.").with("name", path);
}

Tensor tensorOf(const wire::Array& array)
{
    const std::int64_t count = array.data().empty() ? array.double_data_size() : array.data_size();
    Sizes sizes{array.num(), array.channels(), array.height(), array.width()};
    if (array.has_shape())
        sizes.assign(array.shape().dim().begin(), array.shape().dim().end());
    if (sizes.empty() || std::ranges::min(sizes) < 1 || product(sizes) != count)
        sizes = {count};
    Tensor tensor(DataType::Float32, sizes);
    if (array.data().empty())
        std::ranges::copy(array.double_data(), tensor.values<float>().begin());
    else
        std::copy_n(array.data().data(), count, tensor.values<float>().data());
    return tensor;
}

} // namespace netloom::caffe
