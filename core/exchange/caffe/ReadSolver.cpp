#include "base/Text.h"
#include "exchange/Floats.h"
#include "exchange/caffe/Reading.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace netloom::caffe {
namespace {

std::string kindOf(const wire::Solver& solver)
{
    return lowerCase(solver.has_solver_type() ? wire::Solver::OldKind_Name(solver.solver_type()) : solver.type());
}

/// Stairs of one factor along a falling curve, each about 5% high unless that would take too many.
Value stairs(const std::function<double(int)>& share, int length)
{
    constexpr double mostStairs = 40;
    constexpr double leastShare = 1e-4;
    const double end = std::max(share(length), leastShare);
    const int count = int(std::clamp(std::ceil(std::log(end) / std::log(0.95)), 1.0, mostStairs));
    const double factor = asTyped(float(std::pow(end, 1.0 / count)));
    Value milestones = Value::array();
    for (int stair = 0; stair < count; ++stair) {
        const auto steps = std::views::iota(0, length);
        const auto isAbove = [&](int step) { return share(step) > std::pow(factor, stair + 0.5); };
        milestones.append(std::ranges::partition_point(steps, isAbove) - steps.begin());
    }
    return Value::object({{"type", "multistep"}, {"milestones", milestones}, {"factor", factor}});
}

/// Null for a constant rate.
Value scheduleOf(const wire::Solver& solver, Draft& draft)
{
    const std::string& policy = solver.lr_policy();
    const double gamma = asTyped(solver.gamma());
    const double power = asTyped(solver.power());
    if (policy == "fixed" || (policy == "multistep" && solver.stepvalue().empty()))
        return {};
    if (policy == "step")
        return Value::object({{"type", "step"}, {"every", solver.stepsize()}, {"factor", gamma}});
    if (policy == "multistep")
        return Value::object(
            {{"type", "multistep"}, {"milestones", Value::arrayOf(solver.stepvalue())}, {"factor", gamma}});
    if (policy == "exp")
        return Value::object({{"type", "exponential"}, {"factor", gamma}});
    if (policy == "poly")
        return Value::object({{"type", "polynomial"}, {"length", solver.max_iter()}, {"power", power}});
    const auto share = [&](int step) {
        return policy == "inv" ? std::pow(1 + gamma * step, -power)
                               : 1 / (1 + std::exp(-gamma * (double(step) - solver.stepsize())));
    };
    const bool falls = policy == "inv" ? gamma > 0 && power > 0 : policy == "sigmoid" && gamma < 0;
    if (falls && solver.max_iter() > 0 && share(solver.max_iter()) < 1) {
        noteNearest(draft, "", "lr_policy " + policy, "multistep");
        return stairs(share, solver.max_iter());
    }
    noteLeftOut(draft, "", "lr_policy " + policy);
    return {};
}

void setLength(Reading& reading, const wire::Solver& solver, Value& training)
{
    if (solver.max_iter() <= 0)
        return;
    if (reading.samples <= 0 || reading.batchSize <= 0)
        return reading.draft.note(ImportNote::Kind::Dropped, "",
                                  NL_TR("Import", "The solver stops after {steps} steps, but a model counts epochs, "
                                                  "which depend on the data. Set the epochs, or train with --steps.")
                                      .with("steps", solver.max_iter()));
    const double perStep = double(reading.batchSize) * std::max(solver.iter_size(), 1);
    const double epochs = std::ceil(solver.max_iter() / std::ceil(double(reading.samples) / perStep));
    training.set("epochs", std::int64_t(std::min(epochs, 1e9)));
    noteNearest(reading.draft, "", "max_iter", "training.epochs");
}

} // namespace

Value optimizerOf(const wire::Solver& solver)
{
    const std::string kind = kindOf(solver);
    const bool isAdaptive = kind == "adam" || kind == "adagrad" || kind == "rmsprop" || kind == "adadelta";
    Value optimizer =
        Value::object({{"type", isAdaptive ? kind : "sgd"}, {"learning_rate", asTyped(solver.base_lr())}});
    if (kind != "adagrad" && kind != "rmsprop")
        optimizer.set(kind == "adam" ? "beta1" : kind == "adadelta" ? "rho" : "momentum", asTyped(solver.momentum()));
    if (kind == "nesterov")
        optimizer.set("nesterov", true);
    if (kind == "adam")
        optimizer.set("beta2", asTyped(solver.momentum2()));
    if (kind == "rmsprop")
        optimizer.set("alpha", asTyped(solver.rms_decay()));
    if (isAdaptive)
        optimizer.set("epsilon", asTyped(solver.delta()));
    if (solver.weight_decay() != 0 && solver.regularization_type() != "L1")
        optimizer.set("weight_decay", asTyped(solver.weight_decay()));
    return optimizer;
}

void readTraining(Reading& reading)
{
    Value training = Value::object();
    if (reading.trains && reading.batchSize > 0)
        training.set("batch_size", reading.batchSize);
    if (const std::optional<wire::Solver>& solver = reading.sources.solver) {
        setLength(reading, *solver, training);
        if (solver->iter_size() > 1)
            training.set("accumulate", solver->iter_size());
        if (solver->clip_gradients() > 0)
            training.set("clip_norm", asTyped(solver->clip_gradients()));
        if (solver->random_seed() >= 0)
            training.set("seed", solver->random_seed() % (std::int64_t(1) << 53));
        training.set("optimizer", optimizerOf(*solver));
        if (const std::string kind = kindOf(*solver);
            kind != training.at("optimizer.type").text() && kind != "nesterov")
            noteNearest(reading.draft, "", "type " + solver->type(), "sgd");
        if (Value schedule = scheduleOf(*solver, reading.draft); !schedule.isNull()) {
            schedule.set("unit", "step");
            training.set("schedule", schedule);
        }
    }
    if (!training.members().empty())
        reading.draft.properties.set("training", training);
}

} // namespace netloom::caffe
