#include "fuzz/Targets.h"

#include "base/Files.h"
#include "base/Json.h"
#include "data/Description.h"
#include "data/images/ImageSet.h"
#include "data/text/WordPiece.h"
#include "diagnosis/Diagnosis.h"
#include "exchange/Export.h"
#include "exchange/Import.h"
#include "fuzz/Files.h"
#include "graph/Edits.h"
#include "hub/HubFile.h"
#include "storage/EventTable.h"
#include "storage/ModelFile.h"
#include "sweep/Space.h"
#include "sweep/SweepState.h"
#include "templates/Examples.h"
#include "templates/FromData.h"
#include "training/Origin.h"
#include "training/PredictionFiles.h"
#include "training/RunRecord.h"

namespace netloom::fuzz {
namespace {

/// A sound file may ask for a large network. That is no fault, and would only slow the search.
bool isSmall(const Analysis& analysis)
{
    constexpr std::int64_t most = 20'000;
    const auto isLarge = [](const Parameter& parameter) { return product(parameter.sizes) > most; };
    const auto isWide = [](const auto& value) { return value.shape.elements() > most; };
    return !analysis.hasErrors() && analysis.layers.size() < 100 &&
           std::ranges::none_of(analysis.graph.parameters, isLarge) &&
           std::ranges::none_of(analysis.graph.values, isWide);
}

/// For a step whose refusal should not hide the next one.
void attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
    }
}

void saveAndCheck(const Model& model)
{
    const std::string text = modelText(model);
    try {
        if (modelText(parseModel(text, "saved")) != text)
            throw std::logic_error("Saving twice gives two texts:\n" + text);
    } catch (const Error& error) {
        throw std::logic_error("A saved model does not open: " + std::string(error.what()));
    }
    diagnose(model, analyse(model));
}

void readModel(std::string_view input)
{
    Model model = parseModel(input, "model");
    saveAndCheck(model);
    model.root.properties.erase("weights");
    const Analysis analysis = analyse(model);
    if (analysis.layers.size() < 100)
        diagnoseWithFixes(model);
    if (isSmall(analysis))
        attempt([&] { exportFormats()[input.size() % exportFormats().size()].write(model); });
}

void readFormula(std::string_view input)
{
    static const Model model = test::modelOf(R"({"name": "x", "type": "Input", "shape": [null, 3], "axes": "TC"},
        {"name": "f", "type": "Formula", "inputs": ["x", "x"]})");
    const Model changed = setByPath(model, "layers.f.expression", input);
    diagnoseWithFixes(changed);
    if (analyse(changed).hasErrors())
        throw Error(Message::verbatim("The formula has a mistake."));
}

/// What is typed on a command line.
void readSetting(std::string_view input)
{
    static const Model model = findExample("digits").model();
    const std::string key(input.substr(0, input.find('=')));
    const std::string text(input.substr(std::min(key.size() + 1, input.size())));
    attempt([&] { parseInputShape(text); });
    attempt([&] { hub::File::at(text, hub::weightsName).ownPath(); });
    attempt([&] {
        const std::array axes{SweepAxis::parse(model, key, text)};
        randomChoices(axes, 1, 0);
        gridOf(axes, 3);
    });
    saveAndCheck(setByPath(model, key, parseTyped(text)));
}

/// As `netloom data`, `new auto` and the start of `train` do.
void readData(const std::filesystem::path& path, Value options = Value::object())
{
    options.set("train", path.string());
    const Model base = setByPath(Model(), "data", options);
    if (analyse(base).hasErrors())
        throw Error(Message::verbatim("The options have a mistake."));
    const SourceSummary source = dataRequest(base, "train").read().summary;
    for (const FieldSummary& field : source.fields) {
        contentOf(field).english();
        faultOf(field).english();
        if (field.isImage() && field.counts.empty() && field.flaw.empty() && product(field.sizes) < 1'000'000)
            meanOfPixels(*field.images);
    }
    attempt([&] {
        const Model model = modelFromData(base, source);
        const Analysis analysis = analyse(model);
        if (!isSmall(analysis))
            return;
        Batch batch;
        loadTrainingData(model, analysis.graph).training.fillRange(batch, 0, 4);
    });
}

void readDataFiles(const Files& files)
{
    const std::filesystem::path options = files.find("options.json");
    readData(files.first(), options.empty() ? Value::object() : parseJson(readFile(options), "options"));
}

void import(const Files& files)
{
    const ImportOptions options{.weights = files.find("weights"), .solver = files.find("solver")};
    looksForeign(files.first());
    try {
        saveAndCheck(importModel(files.first(), options).model);
    } catch (const MissingInputShape&) {
        saveAndCheck(importModel(files.first(), {.inputShapes = {{3, 8, 8}}}).model);
    }
}

void readVocabulary(std::string_view input)
{
    const Files files(input, "vocab.txt");
    WordPiece::open(files.first(), files.folder() / "tokenizer_config.json")->idsOf(input);
}

void readRun(std::string_view input)
{
    const Files files(input, "model.netloom");
    const RunFolder run = RunFolder::open(files.folder());
    attempt([&] { SweepState::of(run.path()).best(); });
    attempt([&] { collectCommands(run.inboxFolder()); });
    attempt([&] { eventTable(run.eventsFile()); });
    attempt([&] { lastSoundCheckpoint(run); });
    attempt([&] { modelAsChanged(run); });
    const Trained trained = Trained::open(run.path(), false);
    if (isSmall(analyse(trained.model)))
        predictionTable(
            predict(trained, {.data = run.path() / "new.csv", .batchSize = 4, .backend = BackendChoice::Reference}));
}

constexpr std::array all{
    Target{"model", readModel},
    Target{"formula", readFormula},
    Target{"setting", readSetting},
    Target{"weights", [](std::string_view input) { readWeights(Files(input, "weights").first()); }},
    Target{"run", readRun},
    Target{"vocabulary", readVocabulary},
    Target{"table", [](std::string_view input) { readDataFiles(Files(input, "data.csv")); }},
    Target{"tokens", [](std::string_view input) { readDataFiles(Files(input, "data.conll")); }},
    Target{"xlsx", [](std::string_view input) { readData(Files(input, "data.xlsx", Files::Zipped).first()); }},
    Target{"arrays", [](std::string_view input) { readDataFiles(Files(input, "data")); }},
    Target{"npz", [](std::string_view input) { readData(Files(input, "data.npz", Files::Zipped).first()); }},
    Target{"hdf5", [](std::string_view input) { readDataFiles(Files(input, "data.h5")); }},
    Target{"images", [](std::string_view input) { readData(Files(input, "image.png").folder()); }},
    Target{"onnx", [](std::string_view input) { import(Files(input, "model.onnx")); }},
    Target{"caffe", [](std::string_view input) { import(Files(input, "net.prototxt")); }},
    Target{"keras", [](std::string_view input) { import(Files(input, "model.json")); }},
    Target{"keras-weights", [](std::string_view input) { import(Files(input, "model.keras", Files::Zipped)); }},
    Target{"dl4j", [](std::string_view input) { import(Files(input, "model.zip", Files::Zipped)); }},
};

} // namespace

std::span<const Target> targets()
{
    return all;
}

} // namespace netloom::fuzz
