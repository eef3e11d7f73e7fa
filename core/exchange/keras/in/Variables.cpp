#include "exchange/keras/in/Variables.h"

#include "base/Text.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace netloom::keras::in {
namespace {

using Paths = std::vector<std::string>;

struct Counts {
    std::size_t learnt = 0;
    std::size_t statistics = 0;

    std::size_t all() const { return learnt + statistics; }
};

/// None for the types whose weights are not read.
Counts countsOf(const std::string& type, const Value& config)
{
    const std::size_t bias = isOn(config["use_bias"]);
    const std::size_t affine = std::size_t(isOn(config["scale"])) + std::size_t(isOn(config["center"]));
    if (isAmong(type, "Dense Conv1D Conv2D Conv3D Conv1DTranspose Conv2DTranspose Conv3DTranspose DepthwiseConv1D "
                      "DepthwiseConv2D"))
        return {1 + bias};
    if (isAmong(type, "SeparableConv1D SeparableConv2D SimpleRNN LSTM GRU"))
        return {2 + bias};
    if (isAmong(type, "Embedding PReLU RMSNormalization"))
        return {1};
    if (isAmong(type, "BatchNormalization BatchNormalizationV1 SyncBatchNormalization"))
        return {affine, 2};
    if (isAmong(type, "LayerNormalization GroupNormalization"))
        return {affine};
    if (type == "Normalization" && config["mean"].isNull())
        return {0, 3};
    if (type == "MultiHeadAttention")
        return {4 * (1 + bias)};
    if (type == "Bidirectional") {
        const SavedLayer inner = savedLayerOf(config["layer"]);
        return {2 * countsOf(inner.type, inner.config).learnt};
    }
    return {};
}

Counts countsOf(const SavedLayer& layer)
{
    return layer.isCustom ? Counts() : countsOf(layer.type, layer.config);
}

Error misfit(const Hdf5File& file)
{
    return Error(
        NL_TR("Import", "The weights in {file} are not those of this network's layers.").with("file", file.name()));
}

/// As Keras does it: `Conv2DTranspose` gives `conv2d_transpose`, and `PReLU` gives `p_re_lu`.
std::string snakeCase(const std::string& name)
{
    const auto isLower = [&](std::size_t place) { return std::islower(static_cast<unsigned char>(name[place])) != 0; };
    std::string snake;
    for (std::size_t place = 0; place < name.size(); ++place) {
        if (place > 0 && std::isupper(static_cast<unsigned char>(name[place])) &&
            (isLower(place - 1) || isLower(place + 1)))
            snake += '_';
        snake += name[place];
    }
    return lowerCase(snake);
}

/// Paths by their usual spelling. Some versions wrote backslashes on Windows, or the names of private attributes.
using Index = std::map<std::string, std::string>;

Index indexOf(const Hdf5File& file)
{
    Index index;
    for (const std::string& path : file.paths()) {
        std::string usual = "/" + path;
        std::ranges::replace(usual, '\\', '/');
        for (const auto& [old, now] :
             {std::pair<std::string_view, std::string_view>("/_layer_checkpoint_dependencies", "/layers"), {"/_", "/"}})
            for (std::size_t place = 0; (place = usual.find(old, place)) != std::string::npos;)
                usual.replace(place, old.size(), now);
        index[usual] = path;
    }
    return index;
}

bool hasBelow(const Index& index, const std::string& group)
{
    const auto next = index.lower_bound(group + "/");
    return next != index.end() && next->first.starts_with(group + "/");
}

/// Keras 3's layout: a layer's group is named by its class and its rank among those of that class.
void findByClass(SavedLayer& layer, const std::string& group, const Index& index)
{
    std::map<std::string, int> counts;
    for (SavedLayer& child : layer.children) {
        const std::string stem = snakeCase(child.className);
        const int earlier = counts[stem]++;
        const std::string place = "/layers/" + stem + (earlier > 0 ? "_" + std::to_string(earlier) : "");
        findByClass(child, group + (layer.isModel() ? place : "/layer"), index);
    }
    for (const char* part : {"", "/cell", "/forward_layer/cell", "/backward_layer/cell", "/query_dense", "/key_dense",
                             "/value_dense", "/output_dense"})
        for (int number = 0;; ++number) {
            const auto found = index.find(group + part + "/vars/" + std::to_string(number));
            if (found == index.end())
                break;
            layer.variables.push_back(found->second);
        }
}

/// A list that is too long for one attribute goes on in numbered ones.
Paths listed(const Hdf5File& file, const std::string& group, const std::string& attribute)
{
    Paths names = file.texts(group, attribute);
    for (int number = 0;; ++number) {
        const Paths more = file.texts(group, attribute + std::to_string(number));
        if (more.empty())
            return names;
        names.insert(names.end(), more.begin(), more.end());
    }
}

/// A nested model has one list: the weights that are learnt, layer by layer, and then all others.
void deal(SavedLayer& layer, Paths paths, const Hdf5File& file)
{
    const std::vector<SavedLayer*> leaves = leavesOf(layer);
    if (leaves.size() == 1) {
        leaves.front()->variables = std::move(paths);
        return;
    }
    std::size_t wanted = 0;
    for (const SavedLayer* leaf : leaves) {
        wanted += countsOf(*leaf).all();
        // Only their names tell which weights are an unknown layer's.
        if (countsOf(*leaf).all() == 0)
            std::erase_if(
                paths, [&](const std::string& path) { return path.find("/" + leaf->name + "/") != std::string::npos; });
    }
    if (wanted != paths.size())
        throw misfit(file);
    auto next = paths.begin();
    for (const bool isLearnt : {true, false})
        for (SavedLayer* leaf : leaves) {
            const Counts counts = countsOf(*leaf);
            const std::size_t until = !isLearnt ? counts.all() : leaf->isFrozen ? 0 : counts.learnt;
            while (leaf->variables.size() < until)
                leaf->variables.push_back(*next++);
        }
}

/// The older layout: a group for each of the model's own layers. They go by name if either side has all the other's
/// names, which lets a body's weights serve with another head, and else by order.
void findByList(SavedLayer& model, const std::string& root, const Hdf5File& file)
{
    std::vector<std::pair<std::string, Paths>> groups;
    for (const std::string& name : listed(file, root, "layer_names")) {
        const std::string group = root.empty() ? name : root + "/" + name;
        Paths paths = listed(file, group, "weight_names");
        for (std::string& path : paths)
            path.insert(0, group + "/");
        if (!paths.empty())
            groups.emplace_back(name, std::move(paths));
    }
    const auto hasWeights = [](const SavedLayer* leaf) { return countsOf(*leaf).all() > 0; };
    const std::map<std::string, Paths> byName(groups.begin(), groups.end());
    std::vector<SavedLayer*> takers;
    std::size_t named = 0;
    for (SavedLayer& layer : model.children) {
        named += byName.contains(layer.name);
        if (byName.contains(layer.name) || std::ranges::any_of(leavesOf(layer), hasWeights))
            takers.push_back(&layer);
    }
    const bool goesByName = named == groups.size() || named == takers.size();
    if (!goesByName && takers.size() != groups.size())
        throw misfit(file);
    for (std::size_t place = 0; place < takers.size(); ++place)
        if (!goesByName)
            deal(*takers[place], groups[place].second, file);
        else if (const auto found = byName.find(takers[place]->name); found != byName.end())
            deal(*takers[place], found->second, file);
}

} // namespace

bool holdsWeights(const Hdf5File& file)
{
    return file.paths().contains("model_weights") || !listed(file, "", "layer_names").empty() ||
           hasBelow(indexOf(file), "/layers");
}

void findVariables(SavedLayer& model, const Hdf5File& file)
{
    const std::string root = file.paths().contains("model_weights") ? "model_weights" : "";
    if (!listed(file, root, "layer_names").empty()) {
        findByList(model, root, file);
        return;
    }
    const Index index = indexOf(file);
    findByClass(model, "", index);
    const auto isWeight = [](const auto& entry) {
        return entry.first.starts_with("/layers/") && entry.first.ends_with("/vars/0");
    };
    const auto isLeftBare = [](const SavedLayer* leaf) { return leaf->variables.empty() && countsOf(*leaf).all() > 0; };
    const auto hasAny = [](const SavedLayer* leaf) { return !leaf->variables.empty(); };
    const std::vector<SavedLayer*> leaves = leavesOf(model);
    if (std::ranges::any_of(index, isWeight) && std::ranges::any_of(leaves, isLeftBare) &&
        std::ranges::none_of(leaves, hasAny))
        throw misfit(file);
}

bool hasUsualVariables(const SavedLayer& layer)
{
    return layer.variables.empty() || countsOf(layer).all() == 0 || layer.variables.size() == countsOf(layer).all();
}

} // namespace netloom::keras::in
