#include "analysis/Costs.h"
#include "analysis/Level.h"
#include "cpu/CpuBackend.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Explanations.h"
#include "diagnosis/Forecast.h"
#include "storage/ModelFile.h"
#include "support/Networks.h"
#include "support/RandomEdits.h"
#include "support/Support.h"
#include "training/Setup.h"

#include <algorithm>

namespace netloom::test {
namespace {

Model editedAtRandom(std::uint64_t seed, std::size_t mostEdits)
{
    RandomEdits edits(seed);
    Model model = seed % 3 == 0 ? branchingModel() : blockModel();
    for (std::size_t count = 1 + edits.below(mostEdits); count > 0; --count)
        model = edits.next(model);
    return model;
}

auto countLike(const std::vector<Diagnostic>& diagnostics, const Diagnostic& like)
{
    return std::ranges::count_if(diagnostics, [&](const Diagnostic& other) {
        return other.code == like.code && other.layerId == like.layerId && other.scope == like.scope &&
               other.attribute == like.attribute;
    });
}

/// What a user would see of an analysis.
std::string shapesOf(const Model& model)
{
    std::string text;
    for (const AnalysedLayer& layer : analyse(model).layers)
        text += layer.path + " " + (layer.shape ? layer.shape->text() : "?") + "\n";
    return text;
}

} // namespace

TEST(Properties, AnyGraphIsAnalysedExplainedAndSavedWhole)
{
    int faulty = 0;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        const Model model = editedAtRandom(seed, 25);
        const std::string text = modelText(model);
        SCOPED_TRACE(text);
        const Analysis analysis = analyse(model);
        faulty += int(analysis.hasErrors());
        for (ScopeIndex scope = 0; scope < std::ssize(analysis.scopes); ++scope)
            ASSERT_EQ(levelOf(model, analysis, scope).layers.size(),
                      model.graph(analysis.scopes[scope].block).layers.size());
        EXPECT_GE(costsOf(analysis).multiplyAdds, 0);
        for (const Diagnostic& diagnostic : diagnose(model, analysis, {.memoryBytes = 1 << 20})) {
            EXPECT_TRUE(explanationOf(diagnostic.code)) << diagnostic.code;
            EXPECT_FALSE(contains(diagnostic.english(), "{"));
        }
        const Model reread = parseModel(text, "saved");
        ASSERT_EQ(modelText(reread), text);
        ASSERT_EQ(shapesOf(reread), shapesOf(model));
    }
    EXPECT_GT(faulty, 1000);
}

TEST(Properties, EveryOfferedFixRemovesItsProblemAndAddsNoError)
{
    int tried = 0;
    for (std::uint64_t seed = 0; seed < 900; ++seed) {
        const Model model = editedAtRandom(seed, 4);
        const Analysis analysis = analyse(model);
        const std::vector<Diagnostic> before = diagnoseWithFixes(model);
        for (const Diagnostic& problem : before) {
            for (const Fix& fix : problem.fixes) {
                SCOPED_TRACE(modelText(model) + problem.english() + "\n" + fix.label.english());
                EXPECT_FALSE(contains(fix.label.english(), "{"));
                const std::vector<Diagnostic> after = diagnose(fix.model, analyse(fix.model));
                ASSERT_LT(countLike(after, problem), countLike(before, problem));
                EXPECT_EQ(fix.errorsLeft, countOf(after, Severity::Error));
                // An error may only come to light on a layer that could not be judged before.
                for (const Diagnostic& found : after) {
                    const AnalysedLayer* old = analysis.find(found.layer);
                    if (found.severity == Severity::Error && countLike(before, found) == 0) {
                        EXPECT_TRUE(analysis.hasErrors()) << found.english();
                        EXPECT_TRUE(!old || old->state != AnalysedLayer::State::Sound) << found.english();
                    }
                }
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 700);
}

TEST(Properties, ANetworkWithALossAndNoErrorsTakesAStepInTheForecastMemory)
{
    int ran = 0;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        const Model model = repair(editedAtRandom(seed, 4)).model;
        const Analysis analysis = analyse(model);
        if (countOf(diagnose(model, analysis), Severity::Error) > 0 || analysis.graph.heads.empty())
            continue;
        SCOPED_TRACE(modelText(model));
        const MemoryForecast forecast = forecastMemory(model, analysis).value();
        Engine engine(analysis.graph, engineOptions(model, {makeCpuBackend()}));
        const Batch batch = randomBatch(analysis.graph, forecast.batchSize, seed, forecast.length);
        if (!engine.compute(batch).finite)
            continue;
        engine.commit();
        EXPECT_EQ(engine.step(), 1);
        if (std::ranges::any_of(analysis.graph.parameters, [](const Parameter& one) { return !one.frozen; })) {
            EXPECT_NEAR(forecast.total(), double(engine.memoryBytes()), 0.1 * double(engine.memoryBytes()));
        }
        ++ran;
    }
    EXPECT_GT(ran, 150);
}

} // namespace netloom::test
