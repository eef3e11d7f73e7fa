#include "layers/RuleSchema.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Attribute::Kind;

constexpr double mostUnits = 1e12;
/// A decay of 1 would never take a gradient in, and would make Adam divide by zero.
constexpr double mostDecay = 0.999999;

/// Fills in what all of one object's settings have in common. The first is its type.
Schema typed(Schema schema, const Message& group)
{
    for (Attribute& attribute : schema) {
        attribute.group = group;
        if (&attribute == &schema.front())
            continue;
        attribute.dependsOn = schema.front().key;
        if (attribute.onlyWith.empty())
            attribute.onlyWith = schema.front().choices;
    }
    return schema;
}

Attribute decay(std::string key, Message label, Message help, double fallback, std::vector<std::string> types)
{
    return {.key = std::move(key),
            .kind = Kind::Number,
            .label = std::move(label),
            .help = std::move(help),
            .fallback = fallback,
            .least = 0,
            .most = mostDecay,
            .onlyWith = std::move(types),
            .advanced = true};
}

const Schema& optimizerSchema()
{
    const auto build = [] {
        const Message ofSquares = NL_TR("Settings", "The decay of the mean squared gradient.");
        return Schema{
            {.key = "type",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Type"),
             .help = NL_TR("Settings", "The rule that turns gradients into changes of the weights."),
             .fallback = "adam",
             .choices = {op::optimizerNames.begin(), op::optimizerNames.end()}},
            {.key = "learning_rate",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Learning rate"),
             .help = NL_TR("Settings", "The size of each update."),
             .fallback = 0.001,
             .least = 0,
             .fallbackWith = Value::object({{"rmsprop", 0.01}, {"adagrad", 0.01}, {"adadelta", 1}})},
            {.key = "weight_decay",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Weight decay"),
             .help = NL_TR("Settings", "Pulls every parameter towards zero by this share of itself."),
             .fallback = 0,
             .least = 0,
             .fallbackWith = Value::object({{"adamw", 0.01}})},
            {.key = "momentum",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Momentum"),
             .help = NL_TR("Settings", "The share of the last update that carries over."),
             .fallback = 0,
             .least = 0,
             .most = 1,
             .onlyWith = {"sgd", "rmsprop"}},
            {.key = "nesterov",
             .kind = Kind::Flag,
             .label = NL_TR("Settings", "Nesterov"),
             .help = NL_TR("Settings", "Look ahead along the momentum."),
             .fallback = false,
             .onlyWith = {"sgd"}},
            decay("beta1", NL_TR("Settings", "Beta 1"), NL_TR("Settings", "The decay of the mean gradient."), 0.9,
                  {"adam", "adamw"}),
            decay("beta2", NL_TR("Settings", "Beta 2"), ofSquares, 0.999, {"adam", "adamw"}),
            decay("alpha", NL_TR("Settings", "Alpha"), ofSquares, 0.99, {"rmsprop"}),
            decay("rho", NL_TR("Settings", "Rho"), ofSquares, 0.9, {"adadelta"}),
            {.key = "epsilon",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Epsilon"),
             .help = NL_TR("Settings", "Added to the divisor, so that it is never zero."),
             .fallback = 1e-8,
             .least = 0,
             .onlyWith = {"adam", "adamw", "rmsprop", "adagrad", "adadelta"},
             .fallbackWith = Value::object({{"adagrad", 1e-10}, {"adadelta", 1e-6}}),
             .advanced = true},
        };
    };
    static const Schema schema = typed(build(), NL_TR("Settings", "Optimiser"));
    return schema;
}

Schema countsOfSchedules()
{
    return {
        {.key = "type",
         .kind = Kind::Choice,
         .label = NL_TR("Settings", "Type"),
         .help = NL_TR("Settings", "How the learning rate changes as training goes on."),
         .fallback = "constant",
         .choices = {"constant", "step", "multistep", "exponential", "polynomial", "cosine", "one_cycle", "plateau"}},
        {.key = "unit",
         .kind = Kind::Choice,
         .label = NL_TR("Settings", "Counts in"),
         .help = NL_TR("Settings", "Whether the schedule advances once an epoch or once an update."),
         .fallback = "epoch",
         .choices = {"epoch", "step"}},
        {.key = "warmup",
         .label = NL_TR("Settings", "Warm-up"),
         .help = NL_TR("Settings", "How long the rate first climbs from near zero, before the schedule starts."),
         .fallback = 0,
         .least = 0,
         .most = mostUnits},
        {.key = "every",
         .label = NL_TR("Settings", "Every"),
         .help = NL_TR("Settings", "How long the rate holds between two cuts."),
         .fallback = 1,
         .least = 1,
         .most = mostUnits,
         .onlyWith = {"step"}},
        {.key = "milestones",
         .kind = Kind::Numbers,
         .label = NL_TR("Settings", "Milestones"),
         .help = NL_TR("Settings", "The rate is cut when each of these many epochs or steps has passed."),
         .starter = Value::array({5, 8}),
         .required = true,
         .least = 0,
         .onlyWith = {"multistep"}},
        {.key = "length",
         .label = NL_TR("Settings", "Length"),
         .help = NL_TR("Settings", "How long the rate takes to reach its last value. Empty for the rest of the run."),
         .least = 1,
         .most = mostUnits,
         .onlyWith = {"polynomial", "cosine", "one_cycle"}},
        {.key = "patience",
         .label = NL_TR("Settings", "Patience"),
         .help = NL_TR("Settings", "How long the loss may fail to improve before the rate is cut."),
         .fallback = 10,
         .least = 0,
         .most = mostUnits,
         .onlyWith = {"plateau"}},
    };
}

Schema factorsOfSchedules()
{
    Schema schema{
        {.key = "factor",
         .label = NL_TR("Settings", "Factor"),
         .help = NL_TR("Settings", "What each cut multiplies the rate by."),
         .fallback = 0.1,
         .least = 0,
         .onlyWith = {"step", "multistep", "exponential", "plateau"},
         .fallbackWith = Value::object({{"exponential", 0.95}})},
        {.key = "power",
         .label = NL_TR("Settings", "Power"),
         .help = NL_TR("Settings", "The rate follows the share of the length that is left, raised to this."),
         .fallback = 1,
         .least = 0,
         .onlyWith = {"polynomial"}},
        {.key = "min_rate",
         .label = NL_TR("Settings", "Least rate"),
         .help = NL_TR("Settings", "The rate falls no lower than this."),
         .fallback = 0,
         .least = 0,
         .onlyWith = {"cosine", "plateau"}},
        {.key = "threshold",
         .label = NL_TR("Settings", "Threshold"),
         .help = NL_TR("Settings", "The share by which a loss must beat the best one to count as better."),
         .fallback = 1e-4,
         .least = 0,
         .most = 1,
         .onlyWith = {"plateau"}},
        {.key = "rise",
         .label = NL_TR("Settings", "Rise"),
         .help = NL_TR("Settings", "The share of the length in which the rate climbs to its peak."),
         .fallback = 0.3,
         .least = 0,
         .most = 1,
         .onlyWith = {"one_cycle"}},
        {.key = "start_divisor",
         .label = NL_TR("Settings", "Start divisor"),
         .help = NL_TR("Settings", "The first rate is the peak over this."),
         .fallback = 25,
         .least = 1,
         .onlyWith = {"one_cycle"}},
        {.key = "end_divisor",
         .label = NL_TR("Settings", "End divisor"),
         .help = NL_TR("Settings", "The last rate is the first over this."),
         .fallback = 10000,
         .least = 1,
         .onlyWith = {"one_cycle"}},
    };
    for (Attribute& attribute : schema)
        attribute.kind = Kind::Number;
    return schema;
}

const Schema& scheduleSchema()
{
    static const Schema schema = [] {
        Schema all = countsOfSchedules();
        std::ranges::move(factorsOfSchedules(), std::back_inserter(all));
        return typed(std::move(all), NL_TR("Settings", "Schedule"));
    }();
    return schema;
}

} // namespace

Schema ruleAttributes(const std::string& prefix)
{
    Schema all;
    const auto add = [&](const Schema& schema, const std::string& under) {
        for (Attribute attribute : schema) {
            attribute.key.insert(0, under);
            if (!attribute.dependsOn.empty())
                attribute.dependsOn.insert(0, under);
            all.push_back(std::move(attribute));
        }
    };
    add(optimizerSchema(), prefix + "optimizer.");
    add(scheduleSchema(), prefix + "schedule.");
    return all;
}

Settings optimizerSettings(const Value& optimizer)
{
    return {optimizerSchema(), optimizer};
}

Settings scheduleSettings(const Value& schedule)
{
    return {scheduleSchema(), schedule};
}

op::Optimizer optimizerOf(const Settings& optimizer)
{
    using enum op::Optimizer::Kind;
    const auto kind = op::Optimizer::Kind(std::ranges::find(op::optimizerNames, optimizer["type"].text()) -
                                          op::optimizerNames.begin());
    return {.kind = kind,
            .momentum = kind == Sgd || kind == RmsProp ? optimizer["momentum"].number() : 0,
            .nesterov = kind == Sgd && optimizer["nesterov"].flag(),
            .meanDecay = optimizer["beta1"].number(),
            .squareDecay = optimizer[kind == RmsProp    ? "alpha"
                                     : kind == Adadelta ? "rho"
                                                        : "beta2"]
                               .number(),
            .epsilon = optimizer["epsilon"].number()};
}

} // namespace netloom
