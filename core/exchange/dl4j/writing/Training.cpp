#include "exchange/dl4j/writing/Site.h"

#include "layers/ModelSchema.h"

#include <fmt/format.h>

#include <cmath>

namespace netloom::dl4j {
namespace {

/// PyTorch's default: within 1 / sqrt(inputs).
constexpr const char* commonInit = "WeightInit.UNIFORM";

void noteLeftOut(JavaGraph& graph, std::string_view setting)
{
    graph.note(NL_TR("Export", "DL4J has nothing like {setting}, so it is left out.").with("setting", setting));
}

void noteReplaced(JavaGraph& graph, std::string_view ours, std::string_view theirs)
{
    graph.note(NL_TR("Export", "DL4J has nothing like {setting}, so its {other} stands in.")
                   .with("setting", ours)
                   .with("other", theirs));
}

/// The counts at which the rate drops, with how many drops there have been by then.
std::map<std::int64_t, int> dropsOf(const Settings& schedule)
{
    const Value& given = schedule["milestones"];
    std::map<std::int64_t, int> drops{{0, 0}};
    for (const Value& milestone : given.isNumber() ? Value::Array{given} : given.items())
        ++drops[std::int64_t(std::ceil(std::min(milestone.number(), 2e9)))];
    int total = 0;
    for (auto& [count, number] : drops)
        number = total += number;
    return drops;
}

/// Statements that return the rate at the count `t`, from the fields `rate` and `length`.
std::string formulaOf(const Settings& schedule, double multiplier)
{
    const std::string& type = schedule["type"].text();
    const auto number = [&](const char* key) { return real(schedule[key].number()); };
    if (type == "step")
        return fmt::format("return rate * Math.pow({}, Math.floor(t / {}));", number("factor"), number("every"));
    if (type == "exponential")
        return fmt::format("return rate * Math.pow({}, t);", number("factor"));
    if (type == "multistep") {
        std::string drops;
        for (const auto& [count, total] : dropsOf(schedule))
            drops = count == 0 ? std::to_string(total) : fmt::format("t >= {} ? {} : {}", count, total, drops);
        return fmt::format("return rate * Math.pow({}, {});", number("factor"), drops);
    }
    if (type == "polynomial")
        return fmt::format("return rate * Math.pow(1 - Math.min(t / length, 1), {});", number("power"));
    if (type == "cosine")
        return fmt::format("double least = {};\n            "
                           "return least + (rate - least) * (1 + Math.cos(Math.PI * Math.min(t / length, 1))) / 2;",
                           real(schedule["min_rate"].number() * multiplier));
    if (type == "one_cycle")
        return fmt::format(R"(double first = rate / {}, peak = {} * length - 1;
            double low = t <= peak ? first : first / {};
            double away = t <= peak ? (peak - t) / peak : (t - peak) / (length - 1 - peak);
            return low + (rate - low) * (1 + Math.cos(Math.PI * (away > 0 ? Math.min(away, 1) : 0))) / 2;)",
                           number("start_divisor"), number("rise"), number("end_divisor"));
    return "return rate;";
}

std::string lengthOf(JavaGraph& graph, const Settings& schedule)
{
    if (schedule.given("length"))
        return real(schedule["length"].number());
    const bool isByStep = schedule["unit"].text() == "step";
    graph.needsStepsPerEpoch |= isByStep;
    const std::string run = isByStep ? "(double) EPOCHS * stepsPerEpoch" : "EPOCHS";
    return schedule["warmup"].integer() == 0
               ? run
               : fmt::format("Math.max({} - {}, 1)", run, real(schedule["warmup"].number()));
}

/// For what DL4J's own schedules cannot do. Its JSON needs the constructor without arguments.
std::string ownSchedule(JavaGraph& graph, const Settings& schedule, double rate, double multiplier)
{
    const std::string& type = schedule["type"].text();
    const bool hasLength = type == "polynomial" || type == "cosine" || type == "one_cycle";
    const double warmUp = schedule["warmup"].number();
    const std::string rise = fmt::format(R"(if (t < {0}) {{
                return rate * (t + 1) / {1};
            }}
            t -= {0};
            )",
                                         real(warmUp), real(warmUp + 1));
    const std::string code = fmt::format(
        R"(    public static class $ implements ISchedule {{
        private double rate{0};

        public $() {{}}

        public $(double rate{1}) {{
            this.rate = rate;{2}
        }}

        @Override
        public double valueAt(int iteration, int epoch) {{
            double t = {3};
            {4}{5}
        }}

        @Override
        public ISchedule clone() {{
            return new $(rate{0});
        }}
    }}
)",
        hasLength ? ", length" : "", hasLength ? ", double length" : "",
        hasLength ? "\n            this.length = length;" : "",
        schedule["unit"].text() == "step" ? "iteration" : "epoch", warmUp > 0 ? rise : "",
        formulaOf(schedule, multiplier));
    return fmt::format("new {}({}{})", graph.nested("RateSchedule", code), real(rate),
                       hasLength ? ", " + lengthOf(graph, schedule) : "");
}

/// An ISchedule, or nothing where the rate stays as it is.
std::string scheduleOf(JavaGraph& graph, const Settings& schedule, double rate, double multiplier)
{
    const std::string& type = schedule["type"].text();
    const std::string unit = schedule["unit"].text() == "step" ? "ScheduleType.ITERATION" : "ScheduleType.EPOCH";
    const double factor = schedule["factor"].number();
    if (type == "plateau")
        noteLeftOut(graph, "plateau");
    if (schedule["warmup"].integer() == 0) {
        if (type == "constant" || type == "plateau")
            return "";
        if (type == "step")
            return fmt::format("new StepSchedule({}, {}, {}, {})", unit, real(rate), real(factor),
                               real(schedule["every"].number()));
        if (type == "exponential")
            return fmt::format("new ExponentialSchedule({}, {}, {})", unit, real(rate), real(factor));
        if (type == "multistep") {
            std::string calls;
            for (const auto& [count, total] : dropsOf(schedule))
                calls += chained("add", listed({count}) + ", " + real(rate * std::pow(factor, total)));
            return built("MapSchedule", unit, calls);
        }
    }
    return ownSchedule(graph, schedule, rate, multiplier);
}

std::string updaterOf(JavaGraph& graph, const Settings& optimizer, const Settings& schedule, double multiplier)
{
    using enum op::Optimizer::Kind;
    const op::Optimizer rule = optimizerOf(optimizer);
    const double rate = optimizer["learning_rate"].number() * multiplier;
    const std::string epsilon = real(rule.epsilon);
    if (rule.kind == Adadelta) {
        if (rate != 1 || schedule["type"].text() != "constant" || schedule["warmup"].integer() > 0)
            noteLeftOut(graph, "learning_rate (adadelta)");
        return fmt::format("new AdaDelta({}, {})", real(rule.squareDecay), epsilon);
    }
    const std::string course = scheduleOf(graph, schedule, rate, multiplier);
    const std::string first = course.empty() ? real(rate) : course;
    if (rule.kind == Sgd) {
        if (rule.momentum > 0 && !rule.nesterov)
            noteReplaced(graph, "momentum", "Nesterovs");
        return rule.momentum > 0 ? "new Nesterovs(" + first + ", " + real(rule.momentum) + ")"
                                 : "new Sgd(" + first + ")";
    }
    if (rule.kind == Adagrad)
        return "new AdaGrad(" + first + ", " + epsilon + ")";
    const std::string start = ".builder()" + chained("learningRateSchedule", course);
    const std::string end = chained("epsilon", epsilon) + chained("build", "");
    const std::string squares = real(rule.squareDecay);
    if (rule.kind == RmsProp) {
        if (rule.momentum > 0)
            noteLeftOut(graph, "momentum (rmsprop)");
        return course.empty() ? fmt::format("new RmsProp({}, {}, {})", first, squares, epsilon)
                              : "RmsProp" + start + chained("rmsDecay", squares) + end;
    }
    if (rule.meanDecay == 0.9 && rule.squareDecay == 0.999 && rule.epsilon == 1e-8)
        return "new Adam(" + first + ")";
    return course.empty() ? fmt::format("new Adam({}, {}, {}, {})", first, real(rule.meanDecay), squares, epsilon)
                          : "Adam" + start + chained("beta1", real(rule.meanDecay)) + chained("beta2", squares) + end;
}

std::string initOf(const Site& site, const std::string& usual)
{
    static const std::map<std::string, std::string> schemes{
        {"xavier", "WeightInit.XAVIER_UNIFORM"},         {"he", "WeightInit.RELU"},
        {"normal", "new NormalDistribution(0, 0.05)"},   {"uniform", "new UniformDistribution(-0.05, 0.05)"},
        {"orthogonal", "new OrthogonalDistribution(1)"}, {"zeros", "WeightInit.ZERO"}};
    const std::string& init = site["init"].text();
    const std::string& type = site.layer.type->name;
    const bool hasFactors = type == "Scale" || type == "PReLU" || site.layer.type->family == Family::Normalisation;
    return init == "default" || (hasFactors && init != "zeros") ? usual : schemes.at(init);
}

std::string penaltyCalls(const Site& site, const Settings& optimizer)
{
    const auto callIf = [](const char* method, double value) { return value > 0 ? chained(method, real(value)) : ""; };
    const double decay = optimizer["weight_decay"].number();
    const std::string l1 = callIf("l1", site["l1"].number());
    if (optimizer["type"].text() != "adamw" || decay == 0)
        return l1 + callIf("l2", site["l2"].number() + decay) + callIf("l2Bias", decay);
    if (site["l2"].number() > 0)
        noteLeftOut(site.graph, "l2 (adamw)");
    return l1 + callIf("weightDecay", decay) + callIf("weightDecayBias", decay);
}

} // namespace

Lines trainingCalls(JavaGraph& graph)
{
    const Settings model = modelSettings(graph.subject.model);
    const Value& training = graph.subject.model.setting("training");
    const std::string updater =
        updaterOf(graph, optimizerSettings(training["optimizer"]), scheduleSettings(training["schedule"]), 1);
    Lines calls{fmt::format(".seed({}L)", model["training.seed"].integer()), ".updater(" + updater + ")",
                fmt::format(".weightInit({})", commonInit), ".activation(Activation.IDENTITY)"};
    const Value& norm = model["training.clip_norm"];
    const Value& value = model["training.clip_value"];
    if (!norm.isNull() && value.isNull())
        noteReplaced(graph, "clip_norm", "ClipL2PerLayer");
    else if (!norm.isNull())
        noteLeftOut(graph, "clip_norm");
    if (!norm.isNull() || !value.isNull())
        calls.insert(calls.end(),
                     {fmt::format(".gradientNormalization(GradientNormalization.{})",
                                  value.isNull() ? "ClipL2PerLayer" : "ClipElementWiseAbsoluteValue"),
                      ".gradientNormalizationThreshold(" + real((value.isNull() ? norm : value).number()) + ")"});
    if (model["training.accumulate"].integer() > 1)
        noteLeftOut(graph, "accumulate");
    if (training.has("early_stopping"))
        noteLeftOut(graph, "early_stopping");
    return calls;
}

std::string learningCalls(const Site& site, const std::string& usualInit, bool statesAll)
{
    const Value& training = site.graph.subject.model.setting("training");
    const Value& attributes = site.layer.layer->attributes;
    const auto own = [&](const char* key) -> const Value& {
        return (attributes[key].isNull() ? training : attributes)[key];
    };
    const Settings optimizer = optimizerSettings(own("optimizer"));
    const double multiplier = site["rate_multiplier"].number();
    const bool isNorm = site.layer.type->name == "BatchNorm";

    std::string calls = statesAll ? chained("biasInit", "0.0") + chained("gainInit", "1.0") : "";
    const std::string init = initOf(site, statesAll ? commonInit : usualInit);
    if (!init.empty())
        calls += isNorm ? chained("gamma", "0.0") : chained("weightInit", init);
    if (statesAll || multiplier != 1 || own("optimizer") != training["optimizer"] ||
        own("schedule") != training["schedule"])
        calls += chained("updater", updaterOf(site.graph, optimizer, scheduleSettings(own("schedule")), multiplier));
    return isNorm ? calls : calls + penaltyCalls(site, optimizer);
}

} // namespace netloom::dl4j
