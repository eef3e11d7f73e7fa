#include "data/Source.h"
#include "exchange/caffe/Writing.h"
#include "layers/ModelSchema.h"
#include "storage/Locations.h"

#include <cmath>

namespace netloom::caffe {
namespace {

const Value& trainingOf(const ExportSubject& subject)
{
    return subject.model.root.properties["training"];
}

void noteNearest(Writing& writing, const std::string& setting, const std::string& nearest)
{
    writing.note(NL_TR("Export", "Caffe's solver has no {setting}, so it gets the nearest: {nearest}.")
                     .with("setting", setting)
                     .with("nearest", nearest));
}

void noteLeftOut(Writing& writing, const std::string& setting)
{
    writing.note(NL_TR("Export", "Caffe's solver has no {setting}, so that is left out.").with("setting", setting));
}

int asCount(double count)
{
    return int(std::clamp(std::ceil(count), 0.0, double(INT32_MAX)));
}

/// 0 if the model names no data that can be read.
double trainingSamples(const Model& model)
{
    const Settings settings = modelSettings(model);
    const Value& source = settings["data.train"];
    const std::string& location = source.isText() ? source.text() : source["path"].text();
    const double held = settings.given("data.validation") ? 0 : settings["data.validation_fraction"].number();
    try {
        return location.empty() ? 0 : double(readSource(resolveLocation(model, location)).summary.samples) * (1 - held);
    } catch (const Error&) {
        return 0;
    }
}

double stepsPerEpoch(Writing& writing)
{
    constexpr int guess = 1000;
    const Settings settings = modelSettings(writing.subject.model);
    if (const double samples = trainingSamples(writing.subject.model); samples > 0)
        return std::ceil(samples / settings["training.batch_size"].number() / settings["training.accumulate"].number());
    writing.note(
        NL_TR("Export", "Caffe counts steps, not epochs. With no data to go by, an epoch is taken for {steps}.")
            .with("steps", guess));
    return guess;
}

void setOptimizer(Writing& writing, wire::Solver& solver)
{
    using enum op::Optimizer::Kind;
    static const std::map<op::Optimizer::Kind, std::string> types{{Adam, "Adam"},       {AdamW, "Adam"},
                                                                  {Sgd, "SGD"},         {RmsProp, "RMSProp"},
                                                                  {Adagrad, "AdaGrad"}, {Adadelta, "AdaDelta"}};
    const Settings settings = optimizerSettings(trainingOf(writing.subject)["optimizer"]);
    const op::Optimizer rule = optimizerOf(settings);
    solver.set_type(rule.kind == Sgd && rule.nesterov ? "Nesterov" : types.at(rule.kind));
    solver.set_base_lr(float(settings["learning_rate"].number()));
    if (rule.kind == Sgd)
        solver.set_momentum(float(rule.momentum));
    else
        solver.set_delta(float(rule.epsilon));
    if (rule.kind == Adam || rule.kind == AdamW) {
        solver.set_momentum(float(rule.meanDecay));
        solver.set_momentum2(float(rule.squareDecay));
    }
    if (rule.kind == Adadelta)
        solver.set_momentum(float(rule.squareDecay));
    if (rule.kind == RmsProp)
        solver.set_rms_decay(float(rule.squareDecay));
    if (writing.weightDecay > 0)
        solver.set_weight_decay(float(writing.weightDecay));
    if (rule.kind == AdamW)
        noteNearest(writing, "adamw", "Adam");
    if (rule.kind == RmsProp && rule.momentum > 0)
        noteLeftOut(writing, "momentum (rmsprop)");
}

void setSchedule(Writing& writing, wire::Solver& solver, double epoch)
{
    const Settings schedule = scheduleSettings(trainingOf(writing.subject)["schedule"]);
    const std::string& type = schedule["type"].text();
    const double unit = schedule["unit"].text() == "step" ? 1 : epoch;
    solver.set_lr_policy("fixed");
    if (type == "step" || type == "exponential" || type == "multistep") {
        solver.set_lr_policy(type == "multistep" ? "multistep" : "step");
        solver.set_gamma(float(schedule["factor"].number()));
        if (type != "multistep")
            solver.set_stepsize(asCount(unit * (type == "step" ? schedule["every"].number() : 1)));
        else
            for (const Value& milestone : occurrences(schedule["milestones"]))
                solver.add_stepvalue(asCount(unit * std::ceil(milestone.number())));
        std::sort(solver.mutable_stepvalue()->begin(), solver.mutable_stepvalue()->end());
    } else if (type == "polynomial" || type == "cosine" || type == "one_cycle") {
        solver.set_lr_policy("poly");
        solver.set_power(type == "polynomial" ? float(schedule["power"].number()) : 1);
        const bool endsEarly = schedule.given("length") && unit * schedule["length"].number() != solver.max_iter();
        if (type != "polynomial" || unit > 1 || endsEarly)
            noteNearest(writing, "schedule " + type, "lr_policy poly, max_iter");
    } else if (type != "constant") {
        noteLeftOut(writing, "schedule " + type);
    }
    if (schedule["warmup"].integer() > 0)
        noteLeftOut(writing, "warmup");
}

} // namespace

double weightDecayOf(const ExportSubject& subject)
{
    const auto decayIn = [](const Value& optimizer) { return optimizerSettings(optimizer)["weight_decay"].number(); };
    double decay = decayIn(trainingOf(subject)["optimizer"]);
    if (decay > 0)
        return decay;
    for (const Parameter& parameter : subject.analysis.graph.parameters)
        decay = std::max(decay, parameter.l2 +
                                    decayIn(subject.analysis.layers[parameter.layer].layer->attributes["optimizer"]));
    return decay;
}

std::string solverText(Writing& writing, const std::string& netFile)
{
    const Settings settings = modelSettings(writing.subject.model);
    wire::Solver solver;
    solver.set_net(netFile);
    setOptimizer(writing, solver);
    const double epoch = stepsPerEpoch(writing);
    solver.set_max_iter(asCount(epoch * settings["training.epochs"].number()));
    setSchedule(writing, solver, epoch);
    if (const std::int64_t batches = settings["training.accumulate"].integer(); batches > 1)
        solver.set_iter_size(int(batches));
    if (settings.given("training.clip_norm"))
        solver.set_clip_gradients(float(settings["training.clip_norm"].number()));
    for (const std::string key : {"clip_value", "early_stopping"})
        if (settings.given("training." + key))
            noteLeftOut(writing, key);
    solver.set_random_seed(settings["training.seed"].integer());
    solver.set_display(asCount(epoch));
    solver.set_snapshot_prefix(std::filesystem::path(writing.subject.fileName).stem().string());
    return prototxt(solver);
}

} // namespace netloom::caffe
