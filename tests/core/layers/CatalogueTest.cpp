#include "analysis/Analysis.h"
#include "base/Files.h"
#include "checkup/LayerSamples.h"
#include "cpu/CpuBackend.h"
#include "devices/SelfTest.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
#include "reference/ReferenceBackend.h"
#include "storage/ModelFile.h"
#include "storage/Safetensors.h"
#include "support/BackendSuite.h"
#include "support/Networks.h"
#include "support/Support.h"

#include <cmath>

namespace netloom::test {
namespace {

/// Calls `visit(index, sample, step)` for each element of a batch's tensor. The step is 0 where T is fixed.
template <class Visit>
void forEachElement(const Tensor& tensor, const Shape& shape, Visit visit)
{
    const std::size_t axis = shape.varies() ? 1 + shape.axes.find('T') : 0;
    const std::int64_t stride = product(std::span(tensor.sizes()).subspan(axis + 1));
    for (std::int64_t index = 0; index < tensor.elements(); ++index)
        visit(index, index / (tensor.elements() / tensor.sizes()[0]),
              axis == 0 ? 0 : index / stride % tensor.sizes()[axis]);
}

/// One sample of a batch's tensor, with no padding.
Tensor aloneOf(const Tensor& tensor, const Shape& shape, std::int64_t wanted, std::int64_t length)
{
    Sizes sizes = (shape.varies() ? shape.with('T', length) : shape).sizes;
    sizes.insert(sizes.begin(), 1);
    Tensor alone(tensor.type(), sizes);
    std::int64_t next = 0;
    forEachElement(tensor, shape, [&](std::int64_t index, std::int64_t sample, std::int64_t step) {
        if (sample == wanted && step < length)
            alone.set(next++, tensor.get(index));
    });
    return alone;
}

/// Fills the batch's padding with what must never be read, and gives its samples one by one.
std::vector<Batch> spoilAndSplit(const OpGraph& graph, Batch& batch)
{
    std::vector<Batch> parts(batch.samples, {.samples = 1});
    for (std::size_t index = 0; index < graph.feeds.size(); ++index) {
        const Feed& feed = graph.feeds[index].feed;
        const auto lengthOf = [&](std::int64_t sample) {
            return feed.shape.varies()
                       ? lengthsFrom(graph, batch.lengths[0][sample])[graph.values[graph.feeds[index].value].length]
                       : 1;
        };
        Tensor& tensor = batch.tensors[index];
        for (std::int64_t sample = 0; sample < batch.samples; ++sample)
            parts[sample].tensors.push_back(aloneOf(tensor, feed.shape, sample, lengthOf(sample)));
        forEachElement(tensor, feed.shape, [&](std::int64_t at, std::int64_t sample, std::int64_t step) {
            if (step >= lengthOf(sample))
                tensor.set(at, tensor.type() == DataType::Int32 ? -100 : NAN);
        });
    }
    return parts;
}

} // namespace

TEST(Catalogue, EveryTypeHasHelpAndASample)
{
    for (const LayerType& type : catalogue()) {
        EXPECT_TRUE(type.help.english().ends_with('.')) << type.name;
        EXPECT_TRUE(std::ranges::any_of(layerSamples(), [&](const Model& sample) {
            return sample.root.find(type.mostInputs == 0 ? "x" : "it")->type == type.name;
        })) << type.name;
        for (const Attribute& attribute : type.attributes)
            EXPECT_FALSE(attribute.label.empty()) << type.name << " " << attribute.key;
    }
}

TEST(Catalogue, EveryAttributeIsDescribedAndAcceptsItsOwnDefaults)
{
    Schema all = modelSchema();
    for (const LayerType& type : catalogue())
        all.insert(all.end(), type.attributes.begin(), type.attributes.end());
    for (const Attribute& attribute : all) {
        EXPECT_FALSE(attribute.label.empty() || attribute.help.empty() || attribute.group.empty()) << attribute.key;
        EXPECT_TRUE(attribute.fallback.isNull() || accepts(attribute, attribute.fallback)) << attribute.key;
        EXPECT_TRUE((attribute.starter.isNull() && !attribute.required) || accepts(attribute, attribute.starter))
            << attribute.key;
    }
}

TEST(Catalogue, EveryPaletteEntryWorksAsItComes)
{
    for (const PaletteEntry& entry : palette()) {
        const auto worksOn = [&](const std::string& input) {
            const std::string places =
                R"(, {"name": "at", "type": "Input", "shape": [9], "axes": "T", "dtype": "index"})";
            const bool picks = entry.type->name == "Gather";
            const Model start = modelOf(R"({"name": "x", "type": "Input", )" + input + "}" + (picks ? places : ""));
            Layer layer = entry.make(start.root);
            layer.inputs.assign(entry.type->leastInputs, {.id = start.root.layers[0]->id});
            if (picks)
                layer.inputs.back().id = start.root.layers[1]->id;
            const Analysis analysis = analyse(addLayer(start, layer));
            return analysis.problems.empty() && !analysis.layers.back().summary().english().empty();
        };
        EXPECT_TRUE(worksOn(R"("shape": [16, 8, 8], "axes": "CHW")") ||
                    worksOn(R"("shape": [null, 16], "axes": "TC")") ||
                    worksOn(R"("shape": [1, 8, 8, 8], "axes": "CDHW")") ||
                    worksOn(R"("shape": [9], "axes": "T", "dtype": "index")"))
            << entry.label;
    }
}

TEST(Catalogue, EveryGradientMatchesFiniteDifferences)
{
    constexpr double nudge = 1e-7;
    for (const Model& sample : layerSamples()) {
        SCOPED_TRACE(sampleName(sample));
        Engine engine(graphOf(sample), exact());
        const Batch batch = batchFor(engine.graph());
        const double norm = engine.compute(batch).gradientNorm;
        const Weights original = engine.weights();
        ASSERT_GT(norm, 0);
        // Along one random direction a tensor, which any wrong element would throw off.
        for (const auto& [name, gradient] : engine.gradients()) {
            const Draws direction = Draws(0).under(name);
            const auto lossAt = [&, key = name](double distance) {
                Tensor moved = original.at(key);
                for (std::int64_t index = 0; index < moved.elements(); ++index)
                    moved.set(index, moved.get(index) + distance * direction.normal(index));
                engine.load({{key, moved}});
                return engine.compute(batch).loss;
            };
            double slope = 0;
            for (std::int64_t index = 0; index < gradient.elements(); ++index)
                slope += gradient.get(index) * direction.normal(index);
            EXPECT_NEAR(slope, (lossAt(nudge) - lossAt(-nudge)) / (2 * nudge), 1e-6 * std::max(norm, 0.1)) << name;
            engine.load(original);
        }
    }
}

TEST(Catalogue, EveryLayerRunsOnTheCpuAsOnTheReference)
{
    expectEveryLayerRunsOn(makeCpuBackend(2));
}

TEST(Catalogue, EveryLayerComesBackFromItsFiles)
{
    const TemporaryFolder folder;
    for (const Model& sample : layerSamples()) {
        SCOPED_TRACE(sampleName(sample));
        const Model loaded = parseModel(modelText(sample), "");
        EXPECT_EQ(modelText(loaded), modelText(sample));
        Engine saved(graphOf(sample), {.backends = {makeReferenceBackend()}});
        Engine restored(graphOf(loaded), {.backends = {makeReferenceBackend()}, .seed = 1});
        const Batch batch = batchFor(saved.graph());
        saved.compute(batch);
        saved.commit();
        writeWeights(folder / "weights.safetensors", saved.weights());
        restored.load(readWeights(folder / "weights.safetensors"));
        EXPECT_EQ(restored.predict(batch)[0].values, saved.predict(batch)[0].values);
    }
}

TEST(Catalogue, ASampleOfAnyLengthGivesWhatItGivesAlone)
{
    for (const Model& sample : layerSamples()) {
        SCOPED_TRACE(sampleName(sample));
        const OpGraph graph = graphOf(sample);
        if (graph.lengths.empty())
            continue;
        Engine engine(graph, {.backends = {makeCpuBackend(2)}});
        Batch batch = batchFor(graph);
        const std::vector<Batch> parts = spoilAndSplit(graph, batch);
        const Engine::Output together = engine.predict(batch)[0];
        for (std::int64_t index = 0; index < batch.samples; ++index) {
            const Tensor own = aloneOf(together.values, graph.values[graph.outputs[0].value].shape, index,
                                       together.lengths.empty() ? 1 : together.lengths[index]);
            EXPECT_LT(relativeError(own, engine.predict(parts[index])[0].values), 1e-5);
        }

        const double loss = engine.compute(batch).loss;
        const Tensor gradients = allGradients(engine);
        ASSERT_TRUE(std::isfinite(loss));
        if (sample.root.find("it")->type == "BatchNorm")
            continue;
        EXPECT_NEAR(engine.compute(parts).loss, loss, 1e-5 * std::abs(loss));
        EXPECT_LT(relativeError(allGradients(engine), gradients), 1e-4);
    }
}

} // namespace netloom::test
