#include "storage/ModelData.h"

#include "layers/ModelSchema.h"
#include "storage/Locations.h"

namespace netloom {

DataRequest dataRequest(const Model& model, const std::string& split)
{
    const Value& data = model.setting("data");
    const Value& source = data[split];
    const auto option = [&](std::string_view key) { return textsOf(source.has(key) ? source[key] : data[key]); };
    return {.location = resolveLocation(model, (source.isObject() ? source["path"] : source).text()),
            .options = {.ignore = option("ignore"), .classes = option("classes")}};
}

TrainingData loadTrainingData(const Model& model, std::span<const Feed> feeds, const std::stop_token& stop)
{
    const DataRequest training = dataRequest(model, "train");
    const DataRequest validation = dataRequest(model, "validation");
    if (training.location.empty())
        throw Error(NL_TR("Data", "The model names no training data."));
    const Settings settings = modelSettings(model);
    const SplitOptions split{.fraction =
                                 validation.location.empty() ? settings["data.validation_fraction"].number() : 0,
                             .seed = std::uint64_t(settings["training.seed"].integer())};
    TrainingData data = splitAndFit(readSource(training.location, stop), feeds, training.options, split);
    if (!validation.location.empty())
        data.validation = loadDataset(validation, feeds, data.preprocessing, stop);
    return data;
}

Dataset loadDataset(const DataRequest& request, std::span<const Feed> feeds, const Preprocessing& preprocessing,
                    const std::stop_token& stop)
{
    return {readSource(request.location, stop), feeds, request.options, preprocessing};
}

} // namespace netloom
