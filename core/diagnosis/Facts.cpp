#include "diagnosis/Facts.h"

#include "analysis/Analysis.h"
#include "data/Limits.h"
#include "layers/Catalogue.h"
#include "layers/ModelSchema.h"
#include "storage/Downloads.h"
#include "storage/Locations.h"
#include "storage/ModelData.h"
#include "storage/ModelWeights.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

using SharedFact = std::shared_ptr<const FileFact>;

std::vector<FileFact::Stamp> stampsOf(const std::vector<fs::path>& files)
{
    std::vector<FileFact::Stamp> stamps;
    stamps.reserve(files.size());
    std::error_code failure;
    for (const fs::path& file : files)
        stamps.push_back(
            {.path = file, .size = fs::file_size(file, failure), .changed = fs::last_write_time(file, failure)});
    return stamps;
}

/// Null if reading was stopped.
SharedFact learn(const std::string& location, const SharedFact& known,
                 const std::function<std::vector<fs::path>(const std::string&)>& filesOf,
                 const std::function<void(FileFact&)>& read)
{
    FileFact fact{.location = location};
    try {
        fact.stamps = stampsOf(filesOf(location));
        if (known && known->location == location && known->stamps == fact.stamps)
            return known;
        read(fact);
    } catch (const LoadingStopped&) {
        return nullptr;
    } catch (const Error& error) {
        fact.failure = error.message();
    } catch (const std::bad_alloc&) {
        fact.failure = NL_TR("Diagnosis", "There is not enough memory to read {file}.").with("file", location);
    } catch (const std::exception& error) {
        fact.failure =
            NL_TR("Files", "Cannot read {file}: {cause}.").with("file", location).with("cause", error.what());
    }
    return std::make_shared<const FileFact>(std::move(fact));
}

SharedFact findSource(const Facts& facts, const DataRequest& request)
{
    for (const SharedFact& fact : facts.sources)
        if (fact->location == request.location && fact->reading == request.reading)
            return fact;
    return nullptr;
}

std::string weightsLocation(const Model& model)
{
    return resolveLocation(model, model.setting("weights").text());
}

/// How many classes the first loss that has any finds in the source; 0 if there is no such loss.
std::int64_t classesShown(const Model& model, const SourceSummary& source, const Binding& binding)
{
    const Expansion expansion = expand(model);
    for (const auto& layer : expansion.graph.layers) {
        const LayerType* type = findLayerType(layer->type);
        if (!type || !findAttribute(type->attributes, "class_weights"))
            continue;
        const FieldSummary* labels = source.find(Settings(type->attributes, layer->attributes)["target"].text());
        // Only a binding tells padding from labels.
        if (labels && labels->mayBePadded()) {
            const auto bound = std::ranges::find_if(binding.feeds, [&](const BoundFeed& feed) {
                return feed.asLabels && feed.content.name == labels->name;
            });
            labels = bound == binding.feeds.end() ? nullptr : &bound->content;
        }
        if (labels)
            return labels->oneHot && labels->sizes.back() > 1
                       ? labels->sizes.back()
                       : std::ssize(labels->names) + std::ssize(labels->distinct);
    }
    return 0;
}

} // namespace

const FileFact* Facts::source(const Model& model, const std::string& split) const
{
    return sources.empty() ? nullptr : findSource(*this, dataRequest(model, split)).get();
}

const FileFact* Facts::weightsOf(const Model& model) const
{
    return weights && weights->location == weightsLocation(model) ? weights.get() : nullptr;
}

Message Facts::describe(const Model& model, const std::string& split) const
{
    const bool heldOut = split == "validation" && model.setting("data.validation").isNull();
    const FileFact* fact = source(model, heldOut ? "train" : split);
    if (!fact || !fact->failure.empty())
        return fact && !heldOut ? fact->failure : Message();
    if (heldOut)
        return NL_TR_N("Diagnosis", "%n sample(s) held out")
            .counted(heldOutCount(fact->data.samples, modelSettings(model)["data.validation_fraction"].number()));
    Message samples = NL_TR_N("Diagnosis", "%n sample(s)").counted(fact->data.samples);
    const Binding binding = bindFields(fact->data, feedsOf(analyse(model).graph), dataRequest(model, split).options);
    const auto stepwise = std::ranges::find_if(
        binding.feeds, [](const BoundFeed& feed) { return feed.stepwise && !feed.lengths.empty(); });
    if (fact->data.hasWindows())
        samples = NL_TR_N("Diagnosis", "%n window(s)").counted(fact->data.samples);
    else if (stepwise != binding.feeds.end())
        samples = NL_TR_N("Diagnosis", "%n sequence(s) of {shortest} to {longest} steps")
                      .counted(fact->data.samples)
                      .with("shortest", std::ranges::min(stepwise->lengths))
                      .with("longest", std::ranges::max(stepwise->lengths));
    const std::int64_t classes = classesShown(model, fact->data, binding);
    if (classes == 0)
        return samples;
    return NL_TR_N("Diagnosis", "{samples}, %n class(es)").counted(classes).with("samples", samples);
}

Facts gatherFacts(const Model& model, const Facts& known, const std::stop_token& stop)
{
    Facts facts{.memoryBytes = memoryLimit()};
    for (const char* split : dataSplits) {
        const DataRequest request = dataRequest(model, split);
        if (request.location.empty() || findSource(facts, request))
            continue;
        if (SharedFact fact = learn(request.location, findSource(known, request), sourceFiles, [&](FileFact& read) {
                read.reading = request.reading;
                read.data = request.read(stop).summary;
            }))
            facts.sources.push_back(std::move(fact));
    }
    if (const std::string location = weightsLocation(model); !location.empty()) {
        const auto filesOf = [&](const std::string&) {
            const bool isAway = isOnHub(location) && hub::File::at(location, hub::weightsName).find().empty();
            return isAway ? std::vector<fs::path>() : std::vector{weightsFile(model)};
        };
        facts.weights = learn(location, known.weights, filesOf, [](FileFact& read) {
            read.awaitsDownload = read.stamps.empty();
            if (!read.awaitsDownload)
                read.weights = readWeightsHeader(read.stamps.front().path);
        });
    }
    return facts;
}

} // namespace netloom
