#include "storage/ModelWeights.h"

#include "base/Json.h"
#include "base/Text.h"
#include "layers/Pretrained.h"
#include "storage/BertWeights.h"
#include "storage/Downloads.h"
#include "storage/Locations.h"

#include <algorithm>
#include <set>

namespace netloom {

WeightsFit compareWeights(const WeightsHeader& stored, std::span<const Parameter> parameters, const std::string& file)
{
    WeightsHeader header = bertHeader(stored);
    // A network that takes the converted tensors has no use for their sources.
    const bool converts =
        std::ranges::any_of(parameters, [&](const Parameter& one) { return header.contains(one.name); });
    const WeightsHeader offered = converts ? header : stored;
    header.insert(stored.begin(), stored.end());

    WeightsFit fit;
    std::set<std::string_view> used;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        if (parameter.name.empty())
            continue;
        used.insert(parameter.name);
        const auto found = header.find(parameter.name);
        const bool isCounter = parameter.kind == Parameter::Kind::Counter;
        if (found == header.end() ? isCounter
                                  : found->second == parameter.sizes || (isCounter && product(found->second) == 1))
            continue;
        WeightsMisfit misfit{.parameter = index,
                             .message = NL_TR("Weights", "{file} lacks the tensor {tensor}, of the shape {wanted}.")};
        if (found != header.end()) {
            misfit.found = found->second;
            misfit.message = NL_TR("Weights", "The tensor {tensor} has the shape {found} in {file}, but the network "
                                              "needs {wanted}.")
                                 .with("found", toJson(Value::arrayOf(found->second)));
        }
        misfit.message = misfit.message.with("file", file)
                             .with("tensor", parameter.name)
                             .with("wanted", toJson(Value::arrayOf(parameter.sizes)));
        fit.misfits.push_back(std::move(misfit));
    }
    for (const auto& [name, sizes] : offered)
        if (!used.contains(name))
            fit.spare.push_back(name);
    return fit;
}

std::filesystem::path weightsFile(const Model& model)
{
    const std::string& location = model.setting("weights").text();
    if (isOnHub(location))
        return downloaded(hub::File::at(location, hub::weightsName));
    const std::filesystem::path path = resolveLocation(model, location);
    std::error_code unknown;
    return std::filesystem::is_directory(path, unknown) ? path / hub::weightsName : path;
}

Weights loadWeights(const std::filesystem::path& path, std::span<const Parameter> parameters)
{
    const WeightsHeader header = readWeightsHeader(path);
    const WeightsFit fit = compareWeights(header, parameters, path.string());
    if (!fit.misfits.empty())
        throw Error(fit.misfits.front().message);
    Weights stored = readWeights(path);
    const WeightsHeader converted = bertHeader(header);
    for (const Parameter& parameter : parameters)
        if (converted.contains(parameter.name))
            addBertTensor(stored, header, parameter.name);
    Weights weights;
    for (const Parameter& parameter : parameters) {
        if (parameter.name.empty() || weights.contains(parameter.name))
            continue;
        const DataType type = parameter.kind == Parameter::Kind::Counter ? DataType::Int64 : DataType::Float32;
        Tensor tensor = std::move(stored[parameter.name]);
        if (tensor.type() == DataType::Float32 && !allFinite(tensor.values<float>()))
            throw Error(NL_TR("Weights", "{file}: the tensor {tensor} holds numbers that are not finite.")
                            .with("file", path.string())
                            .with("tensor", parameter.name));
        if (tensor.type() != type)
            tensor = tensor.converted(type);
        tensor.resize(parameter.sizes);
        weights.emplace(parameter.name, std::move(tensor));
    }
    return weights;
}

std::vector<Parameter> asPretrained(const Model& model, const OpGraph& graph)
{
    PretrainedPaths paths(model);
    std::vector<Parameter> parameters = graph.parameters;
    for (Parameter& parameter : parameters) {
        const std::string& path = graph.layerPaths[parameter.layer];
        const std::optional<std::string> there = paths.of(path);
        parameter.name = there ? *there + parameter.name.substr(path.size()) : "";
    }
    return parameters;
}

Weights startingWeights(const Model& model, const OpGraph& graph)
{
    const std::filesystem::path file = weightsFile(model);
    if (file.empty())
        return {};
    if (const std::string& location = model.setting("weights").text(); isOnHub(location))
        checkCopy(hub::File::at(location, hub::weightsName));
    const std::vector<Parameter> stored = asPretrained(model, graph);
    Weights loaded = loadWeights(file, stored);
    // Several layers may start from one tensor, so only the last takes it away.
    std::map<std::string_view, int> takers;
    for (const Parameter& parameter : stored)
        ++takers[parameter.name];
    Weights weights;
    for (std::size_t index = 0; index < stored.size(); ++index)
        if (const auto found = loaded.find(stored[index].name); found != loaded.end())
            weights[graph.parameters[index].name] =
                --takers[found->first] > 0 ? Tensor(found->second) : std::move(found->second);
    return weights;
}

Message untrainedWarning(const Model& model, const OpGraph& graph)
{
    std::vector<std::string> fresh;
    for (const Parameter& parameter : asPretrained(model, graph))
        if (const std::string& path = graph.layerPaths[parameter.layer];
            parameter.name.empty() && (fresh.empty() || fresh.back() != path))
            fresh.push_back(path);
    if (fresh.empty())
        return {};
    return NL_TR("Weights", "These layers start afresh, and have not been trained: {layers}.")
        .with("layers", someNames(fresh));
}

} // namespace netloom
