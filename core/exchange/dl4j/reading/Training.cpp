#include "exchange/dl4j/reading/Translation.h"

#include "base/Json.h"
#include "exchange/Floats.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace netloom::dl4j {
namespace {

/// A learning rate at its start, and how it goes on.
struct Course {
    double rate = 0;
    Value schedule = Value::object({{"type", "constant"}});
};

/// What one layer learns by.
struct Rule {
    Value optimizer;
    Value schedule;
    double l1 = 0;
    double l2 = 0;
};

Value scheduleOf(const char* type, const std::string& unit, const Value::Object& settings)
{
    Value schedule = Value::object({{"type", type}, {"unit", unit}});
    for (const auto& [key, value] : settings)
        schedule.set(key, value);
    return schedule;
}

/// From rates by the count at which each starts. Netloom has one factor for all, so uneven drops are evened out.
Course courseOfMap(const Translation& translation, const Value& values, double start, const std::string& unit)
{
    std::map<std::int64_t, double> rates{{0, start}};
    for (const auto& [key, rate] : values.members())
        if (std::int64_t count = 0; std::from_chars(key.data(), key.data() + key.size(), count).ec == std::errc())
            rates[std::max<std::int64_t>(count, 0)] = rate.number();
    Course course{.rate = rates[0]};
    Value milestones = Value::array();
    std::vector<double> drops;
    double rate = course.rate;
    for (const auto& [count, next] : rates)
        if (next != rate && rate > 0) {
            milestones.append(count);
            drops.push_back(next / rate);
            rate = next;
        }
    if (drops.empty())
        return course;
    const double factor = std::pow(std::max(rate / course.rate, 0.0), 1.0 / double(drops.size()));
    if (std::ranges::any_of(drops, [&](double drop) { return std::abs(drop - factor) > 1e-6 * factor; }))
        translation.approximated("", "MapSchedule", "multistep");
    course.schedule = scheduleOf("multistep", unit, {{"milestones", milestones}, {"factor", asTyped(float(factor))}});
    return course;
}

Course courseOf(const Translation& translation, const Part& schedule, double usualRate)
{
    const std::string unit = schedule.word("scheduletype") == "epoch" ? "epoch" : "step";
    Course course{.rate = schedule.number("initialvalue", schedule.number("value", usualRate))};
    if (schedule.is({"map"}))
        return courseOfMap(translation, schedule["values"], usualRate, unit);
    if (schedule.is({"step"})) {
        course.schedule = scheduleOf("step", unit,
                                     {{"every", std::max<std::int64_t>(schedule.integer("step"), 1)},
                                      {"factor", schedule.number("decayrate", 1)}});
    } else if (schedule.is({"exponential"})) {
        course.schedule = scheduleOf("exponential", unit, {{"factor", schedule.number("gamma", 1)}});
    } else if (schedule.is({"poly"})) {
        // DL4J raises 1 + t / length to the power, where Netloom has 1 − t / length.
        course.schedule = scheduleOf("polynomial", unit,
                                     {{"length", std::max<std::int64_t>(schedule.integer("maxiter"), 1)},
                                      {"power", std::abs(schedule.number("power", 1))}});
        translation.approximated("", schedule.name(), "polynomial");
    } else if (schedule.is({"cycle"})) {
        course.rate = schedule.number("maxlearningrate", usualRate);
        course.schedule =
            scheduleOf("one_cycle", unit, {{"length", std::max<std::int64_t>(schedule.integer("cyclelength"), 1)}});
        translation.approximated("", schedule.name(), "one_cycle");
    } else if (schedule.is({"ramp"})) {
        course = courseOf(translation, Part(schedule["baseschedule"]), usualRate);
        if (course.schedule["unit"] == "epoch") {
            translation.dropped("", schedule.name());
        } else {
            course.schedule.set("unit", "step");
            course.schedule.set("warmup", std::max<std::int64_t>(schedule.integer("numiter") - 1, 0));
            translation.approximated("", schedule.name(), "warmup");
        }
    } else if (schedule.exists() && !schedule.is({"fixed"})) {
        translation.approximated("", schedule.name(), "constant");
    }
    return course;
}

/// Before 1.0.0 the rate stands in the layer, and its policy around that.
Course oldCourseOf(const Translation& translation, const Learner& learner)
{
    const Part& around = learner.surroundings;
    const std::string policy = around.word("learningratepolicy");
    const double factor = around.number("lrpolicydecayrate", 1);
    Course course{.rate = learner.part.number("learningrate", 0.1)};
    if (policy == "schedule")
        return courseOfMap(translation, learner.part["learningrateschedule"], course.rate, "step");
    if (policy == "step")
        course.schedule =
            scheduleOf("step", "step",
                       {{"every", std::max<std::int64_t>(around.integer("lrpolicysteps"), 1)}, {"factor", factor}});
    else if (policy == "exponential")
        course.schedule = scheduleOf("exponential", "step", {{"factor", factor}});
    else if (!policy.empty() && policy != "none")
        translation.approximated("", "LearningRatePolicy." + around["learningratepolicy"].text(), "constant");
    return course;
}

Value optimizerOf(const Translation& translation, const Part& updater, const Part& layer, double rate)
{
    const auto number = [&](const char* key, const char* oldKey, double usual) {
        return updater.number(key, layer.number(oldKey, usual));
    };
    const auto made = [&](const char* type, const Value::Object& settings) {
        Value optimizer = Value::object({{"type", type}, {"learning_rate", rate}});
        for (const auto& [key, value] : settings)
            optimizer.set(key, value);
        return optimizer;
    };
    const auto epsilon = [&](double usual) { return Value::Member{"epsilon", number("epsilon", "epsilon", usual)}; };
    if (updater.is({"sgd", "noop", "none"}))
        return made("sgd", {});
    if (updater.is({"nesterovs"})) {
        if (!updater["momentumischedule"].isNull())
            translation.dropped("", "momentumISchedule");
        return made("sgd", {{"momentum", number("momentum", "momentum", 0.9)}, {"nesterov", true}});
    }
    if (updater.is({"rmsprop"}))
        return made("rmsprop", {{"alpha", number("rmsdecay", "rmsdecay", 0.95)}, epsilon(1e-8)});
    if (updater.is({"adagrad"}))
        return made("adagrad", {epsilon(1e-6)});
    if (updater.is({"adadelta"}))
        return made("adadelta", {{"rho", number("rho", "rho", 0.95)}, epsilon(1e-6)});
    if (!updater.is({"adam"}))
        translation.approximated("", updater.name(), "adam");
    Value adam = made("adam", {});
    const auto setUnlessUsual = [&](const char* key, const char* oldKey, double usual) {
        if (number(key, oldKey, usual) != usual)
            adam.set(key, number(key, oldKey, usual));
    };
    setUnlessUsual("beta1", "adammeandecay", 0.9);
    setUnlessUsual("beta2", "adamvardecay", 0.999);
    setUnlessUsual("epsilon", "epsilon", 1e-8);
    return adam;
}

void addPenalties(const Translation& translation, const Learner& learner, Rule& rule)
{
    const Part& layer = learner.part;
    if (learner.surroundings.flag("useregularization", true)) {
        rule.l1 = layer.number("l1", 0);
        rule.l2 = layer.number("l2", 0);
    }
    const double rate = rule.optimizer["learning_rate"].number();
    double decay = 0;
    for (const Value& listed : layer["regularization"].items()) {
        const Part penalty(listed);
        const auto strength = [&](const char* key) {
            const Part schedule(penalty[key]);
            if (schedule.exists() && !schedule.is({"fixed"}))
                translation.approximated("", penalty.name() + " (" + schedule.name() + ")", "constant");
            return schedule.number("value", schedule.number("initialvalue", penalty.number(key, 0)));
        };
        if (penalty.is({"l1regularization"}))
            rule.l1 += strength("l1");
        else if (penalty.is({"l2regularization"}))
            rule.l2 += strength("l2");
        else if (penalty.is({"weightdecay"}))
            decay += strength("coeff") / (penalty.flag("applylr", true) || rate <= 0 ? 1 : rate);
        else
            translation.dropped(learner.layer, penalty.name());
    }
    if (decay == 0)
        return;
    const bool isAdam = rule.optimizer["type"] == "adam";
    translation.approximated("", "WeightDecay", isAdam ? "adamw" : "l2");
    if (isAdam) {
        rule.optimizer.set("type", "adamw");
        rule.optimizer.set("weight_decay", asTyped(float(decay)));
    } else {
        rule.l2 += asTyped(float(decay));
    }
}

Rule ruleOf(const Translation& translation, const Learner& learner)
{
    const Part& layer = learner.part;
    const Part updater(layer[layer["iupdater"].isNull() ? "updater" : "iupdater"]);
    Rule rule;
    if (updater.exists()) {
        Course course = layer["learningrate"].isNumber() ? oldCourseOf(translation, learner)
                                                         : courseOf(translation, Part(updater["learningrateschedule"]),
                                                                    updater.number("learningrate", 1e-3));
        // These have no rate: the first applies the gradient as it is.
        if (updater.is({"noop", "none", "adadelta"}))
            course = {.rate = 1};
        rule.optimizer = optimizerOf(translation, updater, layer, course.rate);
        rule.schedule = course.schedule;
    }
    // DL4J lists penalties for a batch norm, but applies none.
    if (!layer.is({"batchnormalization"}))
        addPenalties(translation, learner, rule);
    return rule;
}

std::string initOf(const Translation& translation, const Part& layer)
{
    const Part scheme(layer[layer["weightinitfn"].isNull() ? "weightinit" : "weightinitfn"], "weightinit");
    if (!scheme.exists() || scheme.is({"uniform"}) ||
        layer.is({"batchnormalization", "prelu", "elementwisemultiplication", "elementwisemult"}))
        return "default";
    if (scheme.is({"xavier", "xavieruniform", "varscalingnormalfanavg", "varscalinguniformfanavg"}))
        return "xavier";
    if (scheme.is({"relu", "reluuniform"}))
        return "he";
    if (scheme.is({"zero"}) || (scheme.is({"constant"}) && scheme.number("value", 0) == 0))
        return "zeros";
    const Part draws(scheme["distribution"].isNull() ? layer["dist"] : scheme["distribution"]);
    std::string ours = "default";
    if (scheme.is({"distribution"}) && draws.is({"normal", "gaussian", "uniform", "orthogonal"}))
        ours = draws.is({"gaussian"}) ? "normal" : draws.kind();
    if (!translation.coefficients.exist())
        translation.approximated("", scheme.name(), "init " + ours);
    return ours;
}

void setClipping(const Translation& translation, const Part& layer, Value& training)
{
    const std::string kind = layer.word("gradientnormalization");
    const std::string& name = layer["gradientnormalization"].text();
    const double limit = layer.number("gradientnormalizationthreshold", 1);
    if (kind.empty() || kind == "none")
        return;
    if (!kind.starts_with("clip") || limit <= 0) {
        translation.dropped("", name);
        return;
    }
    const bool byValue = kind == "clipelementwiseabsolutevalue";
    const std::string key = byValue ? "clip_value" : "clip_norm";
    const auto agrees = [&](const Learner& other) {
        return other.part.word("gradientnormalization") == kind &&
               other.part.number("gradientnormalizationthreshold", 1) == limit;
    };
    if (!training.has(key) && (!byValue || !std::ranges::all_of(translation.learners, agrees)))
        translation.approximated("", name, key);
    training.set(key, std::max(limit, training[key].number()));
}

void noteDropped(const Translation& translation, const Learner& learner)
{
    const Part& layer = learner.part;
    const auto dropIf = [&](bool isSet, const char* setting) {
        if (isSet)
            translation.dropped("", setting);
    };
    dropIf(!layer["constraints"].items().empty(), "LayerConstraint");
    dropIf(!layer["weightnoise"].isNull(), "weightNoise");
    dropIf(!layer["biasupdater"].isNull() && layer["biasupdater"] != layer["iupdater"], "biasUpdater");
    dropIf(layer["biaslearningrate"].isNumber() && layer["biaslearningrate"] != layer["learningrate"],
           "biasLearningRate");
    dropIf(!layer["regularizationbias"].items().empty() || layer.number("l1bias", 0) + layer.number("l2bias", 0) > 0,
           "regularizationBias");
    if (!translation.coefficients.exist()) {
        dropIf(layer.number("biasinit", 0) != 0, "biasInit");
        dropIf(layer.number("forgetgatebiasinit", 0) != 0, "forgetGateBiasInit");
    }
    const std::string algorithm = learner.surroundings.word("optimizationalgo");
    dropIf(!algorithm.empty() && algorithm != "stochastic_gradient_descent", "optimizationAlgo");
}

/// What most layers have, which becomes the model's.
Value commonest(const std::vector<Rule>& rules, Value Rule::* setting)
{
    std::map<std::string, int> counts;
    Value best;
    int most = 0;
    for (const Rule& rule : rules)
        if (const int count = (rule.*setting).isNull() ? 0 : ++counts[toJson(rule.*setting)]; count > most) {
            most = count;
            best = rule.*setting;
        }
    return best;
}

} // namespace

void translateTraining(Translation& translation)
{
    Draft& draft = translation.draft;
    std::vector<Rule> rules;
    rules.reserve(translation.learners.size());
    for (const Learner& learner : translation.learners)
        rules.push_back(learner.isFrozen ? Rule() : ruleOf(translation, learner));
    const Value optimizer = commonest(rules, &Rule::optimizer);
    const Value schedule = commonest(rules, &Rule::schedule);
    Value training = Value::object();
    if (!optimizer.isNull())
        training.set("optimizer", optimizer);
    if (!schedule.isNull() && schedule != Course().schedule)
        training.set("schedule", schedule);

    for (std::size_t place = 0; place < rules.size(); ++place) {
        const Learner& learner = translation.learners[place];
        const Rule& rule = rules[place];
        const auto setIf = [&](bool differs, const char* key, const Value& value) {
            if (differs)
                draft.set(learner.layer, key, value);
        };
        const std::string init = initOf(translation, learner.part);
        setIf(init != "default", "init", init);
        setIf(learner.isFrozen, "frozen", true);
        setIf(rule.l1 > 0, "l1", rule.l1);
        setIf(rule.l2 > 0, "l2", rule.l2);
        setIf(rule.optimizer != optimizer, "optimizer", rule.optimizer);
        setIf(rule.schedule != schedule, "schedule", rule.schedule);
        setClipping(translation, learner.part, training);
        noteDropped(translation, learner);
        if (const Value& seed = learner.surroundings["seed"]; seed.isInteger() && seed.integer() >> 53 == 0)
            training.set("seed", seed);
    }
    if (translation.network.root.word("backproptype") == "truncatedbptt")
        translation.dropped("", "TruncatedBPTT");
    if (!training.members().empty())
        draft.properties.set("training", training);
}

} // namespace netloom::dl4j
