#include "exchange/keras/out/Training.h"

#include "analysis/LearningRules.h"
#include "base/Text.h"
#include "exchange/Floats.h"
#include "layers/ModelSchema.h"

#include <cmath>

namespace netloom::keras::out {
namespace {

/// The layers that one of Keras's optimisers trains.
struct Trainee {
    const RuleSettings* rule = nullptr;
    double multiplier = 1;
    Lines layers;

    const Settings& schedule() const { return rule->schedule; }
    double rate() const { return rule->optimizer["learning_rate"].number() * multiplier; }
    bool waitsForPlateau() const { return schedule()["type"].text() == "plateau"; }
};

/// Keras's optimisers refuse an `int` for some of their numbers.
std::string decimal(double number)
{
    const std::string text = literal(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// A number that was worked out, without the noise in its last digits.
std::string rounded(double number)
{
    return decimal(asTyped(float(number)));
}

/// `name=value` for a number that differs from Keras's default.
std::string option(std::string_view name, double value, double usual)
{
    return keyword(name, decimal(value), decimal(usual));
}

std::string piecewise(const Trainee& trainee)
{
    const Value& given = trainee.schedule()["milestones"];
    Sizes boundaries;
    // A boundary is the last unit at the old rate.
    for (const Value& milestone : given.isArray() ? given.items() : Value::Array(given.isNull() ? 0 : 1, given))
        boundaries.push_back(std::int64_t(std::ceil(std::min(milestone.number(), double(INT32_MAX)))) - 1);
    std::ranges::sort(boundaries);
    Lines rates;
    for (std::size_t cuts = 0; cuts <= boundaries.size(); ++cuts)
        rates.push_back(rounded(trainee.rate() * std::pow(trainee.schedule()["factor"].number(), cuts)));
    return boundaries.empty() ? ""
                              : call("schedules.PiecewiseConstantDecay",
                                     {literal(Value::arrayOf(boundaries)), "[" + joined(rates) + "]"});
}

class TrainingWriter {
public:
    TrainingWriter(const ExportSubject& subject, const std::vector<Holder>& holders, std::vector<Message>& notes)
        : m_settings(modelSettings(subject.model)), m_rules(rulesOf(subject.model)), m_notes(notes)
    {
        for (const Holder& holder : holders)
            if (const AnalysedLayer& owner = subject.analysis.layers[holder.owner]; !owner.settings()["frozen"].flag())
                traineeOf(owner).layers.push_back(holder.name);
        if (m_trainees.empty())
            m_trainees.push_back({.rule = &m_rules.front()});
        // The one with the most layers is the default, whose layers need no listing.
        std::ranges::stable_sort(m_trainees, std::greater(), [](const Trainee& one) { return one.layers.size(); });
    }

    std::string write(const Objective& objective)
    {
        noteDifferences();
        const Lines body = compilation(objective);
        const std::string subject = objective.ownOutputs.empty() ? "" : " Takes build_model(training=True).";
        const Lines parameters{"model", m_needsSteps ? "steps_per_epoch" : "",
                               m_needsEpochs ? "epochs=" + integer("epochs") : ""};
        return "\n\ndef " + call("compile_model", parameters) + ":\n    \"\"\"Sets the loss and the optimiser." +
               (m_needsSteps ? " `steps_per_epoch` counts batches." : "") + subject + "\"\"\"\n    " +
               joined(body, "\n    ") + "\n" + fitting(objective);
    }

private:
    const Value& setting(const std::string& key) const { return m_settings["training." + key]; }
    std::string integer(const std::string& key) const { return literal(setting(key).integer()); }

    Trainee& traineeOf(const AnalysedLayer& layer)
    {
        const auto own = std::ranges::find_if(
            m_rules, [&](const RuleSettings& rule) { return std::ranges::count(rule.layers, layer.path) > 0; });
        const Trainee wanted{.rule = own == m_rules.end() ? &m_rules.front() : &*own,
                             .multiplier = layer.settings()["rate_multiplier"].number()};
        const auto found = std::ranges::find_if(m_trainees, [&](const Trainee& one) {
            return one.rule == wanted.rule && one.multiplier == wanted.multiplier;
        });
        return found == m_trainees.end() ? m_trainees.emplace_back(wanted) : *found;
    }

    /// Keras's callback can steer only a lone optimiser.
    bool steersByPlateau() const
    {
        const Trainee& first = m_trainees.front();
        return m_trainees.size() == 1 && first.waitsForPlateau() && first.schedule()["factor"].number() < 1;
    }

    void noteDifferences() const
    {
        const bool clipsNorm = !setting("clip_norm").isNull();
        if (clipsNorm && !setting("clip_value").isNull())
            m_notes.push_back(NL_TR("Export", "Keras clips in only one way, so clip_value is left out."));
        if (clipsNorm && m_trainees.size() > 1)
            m_notes.push_back(NL_TR("Export", "In Keras, each optimiser clips the norm of its own layers' gradients."));
        if (steersByPlateau())
            m_notes.push_back(NL_TR("Export",
                                    "In Keras, the plateau schedule goes by epoch, without a warm-up, and its "
                                    "threshold is a difference, not a share."));
        else if (std::ranges::any_of(m_trainees, &Trainee::waitsForPlateau))
            m_notes.push_back(NL_TR("Export", "Keras cannot follow this plateau schedule, so it is left out."));
    }

    std::string length(const Settings& schedule)
    {
        if (schedule.given("length"))
            return literal(schedule["length"].integer());
        m_needsEpochs = true;
        std::string run = "epochs";
        if (schedule["unit"].text() == "step") {
            m_needsSteps = true;
            run += " * steps_per_epoch" + (setting("accumulate").integer() > 1 ? " // " + integer("accumulate") : "");
        }
        const std::int64_t warmUp = schedule["warmup"].integer();
        return warmUp == 0 ? run : call("max", {run + " - " + literal(warmUp), "1"});
    }

    /// The rate after the warm-up, by unit. Empty if it is constant.
    std::string course(const Trainee& trainee)
    {
        const Settings& schedule = trainee.schedule();
        const std::string& type = schedule["type"].text();
        const auto number = [&](const char* key) { return schedule[key].number(); };
        const std::string rate = rounded(trainee.rate());
        if (type == "step" || type == "exponential")
            return call("schedules.ExponentialDecay",
                        {rate, type == "step" ? literal(schedule["every"].integer()) : "1", literal(number("factor")),
                         "staircase=True"});
        if (type == "polynomial")
            return call("schedules.PolynomialDecay",
                        {rate, length(schedule), "end_learning_rate=0.0", option("power", number("power"), 1)});
        if (type == "cosine" && trainee.rate() > 0)
            return call(
                "schedules.CosineDecay",
                {rate, length(schedule),
                 keyword("alpha", rounded(number("min_rate") * trainee.multiplier / trainee.rate()), decimal(0))});
        if (type == "one_cycle") {
            const double first = trainee.rate() / number("start_divisor");
            return call("OneCycle", {rounded(first), rate, rounded(first / number("end_divisor")),
                                     "length=" + length(schedule), "rise=" + literal(number("rise"))});
        }
        return type == "multistep" ? piecewise(trainee) : "";
    }

    /// Keras's schedules advance with every batch, also while gradients accumulate. Empty if the rate is constant.
    std::string schedule(const Trainee& trainee)
    {
        std::string later = course(trainee);
        const std::int64_t warmUp = steersByPlateau() ? 0 : trainee.schedule()["warmup"].integer();
        const bool byEpoch = trainee.schedule()["unit"].text() != "step";
        if (warmUp == 0 && (later.empty() || (!byEpoch && setting("accumulate").integer() == 1)))
            return later;
        m_needsSteps = m_needsSteps || byEpoch;
        return call("Paced", {later.empty() ? "None" : later,
                              keyword("batches", byEpoch ? "steps_per_epoch" : integer("accumulate"), "1"),
                              warmUp == 0 ? "" : "warmup=" + literal(warmUp) + ", rate=" + rounded(trainee.rate())});
    }

    /// Adds the lines that leave the trainee's optimiser in `variable`.
    void addOptimizer(const Trainee& trainee, const std::string& variable, Lines& body)
    {
        using enum op::Optimizer::Kind;
        static const std::map<op::Optimizer::Kind, std::string> classes{{Adam, "Adam"},       {AdamW, "AdamW"},
                                                                        {Sgd, "SGD"},         {RmsProp, "RMSprop"},
                                                                        {Adagrad, "Adagrad"}, {Adadelta, "Adadelta"}};
        const op::Optimizer rule = optimizerOf(trainee.rule->optimizer);
        const auto is = [&](op::Optimizer::Kind kind) { return rule.kind == kind; };
        const std::string scheduled = schedule(trainee);
        if (!scheduled.empty())
            body.push_back("schedule = " + scheduled);

        Lines arguments{scheduled.empty() ? rounded(trainee.rate()) : "schedule"};
        if (is(Adam) || is(AdamW))
            arguments.insert(arguments.end(),
                             {option("beta_1", rule.meanDecay, 0.9), option("beta_2", rule.squareDecay, 0.999)});
        if (is(RmsProp) || is(Adadelta))
            arguments.push_back("rho=" + literal(rule.squareDecay));
        // These two add their epsilon under the root. It must stay above zero as a float.
        const double epsilon = is(RmsProp) || is(Adagrad) ? std::max(rule.epsilon * rule.epsilon, 1e-36) : rule.epsilon;
        // Only for plain SGD is shrinking the weights the same as adding them to the gradient.
        const double decay = trainee.rule->optimizer["weight_decay"].number();
        const bool isCoupled = decay > 0 && !is(AdamW) && (!is(Sgd) || rule.momentum > 0);
        const bool clipsNorm = !setting("clip_norm").isNull();
        arguments.insert(
            arguments.end(),
            {option("momentum", rule.momentum, 0), rule.nesterov && rule.momentum > 0 ? "nesterov=True" : "",
             is(Adagrad) ? "initial_accumulator_value=0.0" : "", is(Sgd) ? "" : "epsilon=" + rounded(epsilon),
             decay > 0 || is(AdamW) ? keyword(isCoupled ? "coupled_decay" : "weight_decay", literal(decay)) : "",
             keyword(clipsNorm ? "global_clipnorm" : "clipvalue",
                     literal(setting(clipsNorm ? "clip_norm" : "clip_value")), "None"),
             keyword("gradient_accumulation_steps", integer("accumulate"), "1")});
        body.push_back(
            wrapped(4, variable + " = " + (isCoupled ? "Coupled" : "keras.optimizers.") + classes.at(rule.kind) + "(",
                    arguments, ")"));
    }

    Lines compilation(const Objective& objective)
    {
        Lines body;
        addOptimizer(m_trainees.front(), "optimizer", body);
        if (m_trainees.size() > 1)
            body.emplace_back("by_path = keras.optimizers.OptimizerMap(optimizer)");
        for (const Trainee& trainee : std::span(m_trainees).subspan(1))
            addOptimizer(trainee, "by_path[" + literal("(" + joined(trainee.layers, "|") + ")/.*") + "]", body);

        const bool isAlone = objective.losses.size() == 1;
        const auto listed = [&](const std::string& key, const Lines& items) {
            return isAlone ? keyword(key, items.front()) : wrapped(8, key + "=[", items, "]");
        };
        const bool isWeighted = std::ranges::any_of(
            objective.weights, [](const std::string& weight) { return weight != "None" && weight != literal(1.0); });
        body.push_back(
            wrapped(4, "model.compile(",
                    {m_trainees.size() > 1 ? "keras.optimizers.MultiOptimizer(by_path)" : "optimizer",
                     objective.targets.empty() ? "" : listed("loss", objective.losses),
                     isWeighted ? listed("loss_weights", objective.weights) : "",
                     isAlone && !objective.metric.empty() ? "metrics=[" + literal(objective.metric) + "]" : ""},
                    ")"));
        return body;
    }

    Lines callbacks() const
    {
        Lines all;
        if (steersByPlateau()) {
            const Trainee& trainee = m_trainees.front();
            const Settings& schedule = trainee.schedule();
            all.push_back(
                call("keras.callbacks.ReduceLROnPlateau",
                     {"watched", "factor=" + literal(schedule["factor"].number()),
                      "patience=" + literal(schedule["patience"].integer() + 1),
                      option("min_delta", schedule["threshold"].number(), 1e-4),
                      keyword("min_lr", rounded(schedule["min_rate"].number() * trainee.multiplier), decimal(0))}));
        }
        if (!setting("early_stopping.patience").isNull())
            all.push_back(call("keras.callbacks.EarlyStopping",
                               {"watched", option("min_delta", setting("early_stopping.min_change").number(), 0),
                                "patience=" + integer("early_stopping.patience")}));
        return all;
    }

    std::string fitting(const Objective& objective) const
    {
        const bool isList = objective.losses.size() > 1;
        const std::string targets = (isList ? "\n\n    `y` is a list of " : " `y` is ") +
                                    joined(objective.targets, ",\n        ") + (isList ? ".\n    " : ".");
        const Lines own = callbacks();
        Lines body{
            R"("""Compiles, and trains on arrays as the model file says.)" +
                (objective.targets.empty() ? "" : targets) + R"(""")",
            call("compile_model", {"model", m_needsSteps ? "math.ceil(len(keras.tree.flatten(x)[0]) / batch_size)" : "",
                                   m_needsEpochs ? "epochs" : ""})};
        if (!own.empty())
            body.insert(
                body.end(),
                {R"(watched = "val_loss" if options.keys() & {"validation_data", "validation_split"} else "loss")",
                 wrapped(4, "own = [", own, "]"), R"(options["callbacks"] = [*own, *options.get("callbacks", [])])"});
        // Keras would share a bare array's samples out among the outputs, if there happened to be as many.
        if (isList && objective.targets.size() == 1)
            body.emplace_back("y = keras.tree.flatten(y)");
        if (!setting("shuffle").flag())
            body.emplace_back(R"(options.setdefault("shuffle", False))");
        body.emplace_back("return model.fit(x, y, epochs=epochs, batch_size=batch_size, **options)");
        return "\n\ndef " +
               call("fit", {"model", "x", objective.targets.empty() ? "y=None" : "y", "epochs=" + integer("epochs"),
                            "batch_size=" + integer("batch_size"), "**options"}) +
               ":\n    " + joined(body, "\n    ") + "\n";
    }

    Settings m_settings;
    std::vector<RuleSettings> m_rules;
    std::vector<Message>& m_notes;
    std::vector<Trainee> m_trainees;
    /// What the schedules that are written so far refer to.
    bool m_needsSteps = false;
    bool m_needsEpochs = false;
};

} // namespace

std::string writeTraining(const ExportSubject& subject, const Objective& objective, const std::vector<Holder>& holders,
                          std::vector<Message>& notes)
{
    return objective.losses.empty() ? "" : TrainingWriter(subject, holders, notes).write(objective);
}

} // namespace netloom::keras::out
