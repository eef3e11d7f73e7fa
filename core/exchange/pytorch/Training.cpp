#include "exchange/pytorch/Training.h"

#include "analysis/Analysis.h"
#include "analysis/LearningRules.h"
#include "base/Text.h"
#include "layers/ModelSchema.h"

#include <algorithm>
#include <cmath>

namespace netloom::pytorch {
namespace {

/// The layers that one of PyTorch's optimisers trains.
struct Trainee {
    const RuleSettings* rule = nullptr;
    /// A scheduler has one least rate for all its groups, so where there is one, each multiplier has its own optimiser.
    std::optional<double> multiplier;
    std::vector<LayerIndex> layers;
};

bool isScheduled(const Settings& schedule)
{
    return schedule["type"].text() != "constant" || schedule["warmup"].integer() > 0;
}

/// `name=value` for a number that differs from PyTorch's default.
std::string option(std::string_view name, const Value& value, double usual)
{
    return keyword(name, literal(value.number()), literal(usual));
}

std::string multiplied(const Value& rate, double multiplier)
{
    return literal(rate.number()) + (multiplier == 1 ? "" : " * " + literal(multiplier));
}

std::string optimizerCall(const Settings& settings, const std::string& parameters)
{
    using enum op::Optimizer::Kind;
    static const std::map<op::Optimizer::Kind, std::string> classes{{Adam, "Adam"},       {AdamW, "AdamW"},
                                                                    {Sgd, "SGD"},         {RmsProp, "RMSprop"},
                                                                    {Adagrad, "Adagrad"}, {Adadelta, "Adadelta"}};
    const op::Optimizer rule = optimizerOf(settings);
    const auto is = [&](op::Optimizer::Kind kind) { return rule.kind == kind; };
    const std::string betas = call("", {literal(rule.meanDecay), literal(rule.squareDecay)});
    const double usualEpsilon = is(Adagrad) ? 1e-10 : is(Adadelta) ? 1e-6 : 1e-8;
    return call("torch.optim." + classes.at(rule.kind),
                {parameters, "lr=" + literal(settings["learning_rate"].number()),
                 is(Adam) || is(AdamW) ? keyword("betas", betas, "(0.9, 0.999)") : "",
                 is(RmsProp) ? option("alpha", rule.squareDecay, 0.99) : "",
                 is(Adadelta) ? option("rho", rule.squareDecay, 0.9) : "", option("momentum", rule.momentum, 0),
                 rule.nesterov && rule.momentum > 0 ? "nesterov=True" : "",
                 is(Sgd) ? "" : option("eps", rule.epsilon, usualEpsilon),
                 option("weight_decay", settings["weight_decay"], is(AdamW) ? 0.01 : 0)});
}

std::string lengthOf(const Settings& schedule)
{
    if (schedule.given("length"))
        return literal(schedule["length"].integer());
    const std::string run = schedule["unit"].text() == "step" ? "epochs * steps_per_epoch" : "epochs";
    const std::int64_t warmUp = schedule["warmup"].integer();
    return warmUp == 0 ? run : call("max", {run + " - " + literal(warmUp), "1"});
}

std::string milestonesOf(const Settings& schedule)
{
    const Value& given = schedule["milestones"];
    Sizes milestones;
    for (const Value& milestone : given.isArray() ? given.items() : Value::Array(1, given))
        milestones.push_back(std::int64_t(std::ceil(std::min(milestone.number(), double(mostElements)))));
    return literal(Value::arrayOf(milestones));
}

std::string schedulerCall(const Trainee& trainee, const std::string& optimizer)
{
    const Settings& schedule = trainee.rule->schedule;
    const std::string& type = schedule["type"].text();
    const std::string factor = literal(schedule["factor"].number());
    const std::string least = trainee.multiplier ? multiplied(schedule["min_rate"], *trainee.multiplier) : "";
    if (type == "step")
        return call("StepLR", {optimizer, literal(schedule["every"].integer()), "gamma=" + factor});
    if (type == "multistep")
        return call("MultiStepLR", {optimizer, milestonesOf(schedule), "gamma=" + factor});
    if (type == "exponential")
        return call("ExponentialLR", {optimizer, "gamma=" + factor});
    if (type == "polynomial")
        return call("PolynomialLR", {optimizer, lengthOf(schedule), option("power", schedule["power"], 1)});
    if (type == "cosine")
        return call("CosineAnnealingLR", {optimizer, lengthOf(schedule), keyword("eta_min", least)});
    if (type == "one_cycle")
        return call("OneCycleLR", {optimizer, R"([group["lr"] for group in )" + optimizer + ".param_groups]",
                                   lengthOf(schedule), option("pct_start", schedule["rise"], 0.3),
                                   "cycle_momentum=False", option("div_factor", schedule["start_divisor"], 25),
                                   option("final_div_factor", schedule["end_divisor"], 1e4)});
    if (type == "plateau")
        return call("ReduceLROnPlateau",
                    {optimizer, "factor=" + factor, "patience=" + literal(schedule["patience"].integer()),
                     option("threshold", schedule["threshold"], 1e-4), keyword("min_lr", least)});
    return call("ConstantLR", {optimizer, "factor=1.0"});
}

std::string scheduleCall(const Trainee& trainee, const std::string& optimizer)
{
    const Settings& schedule = trainee.rule->schedule;
    const std::string& type = schedule["type"].text();
    // After its length, PyTorch's cosine rises again and its one cycle throws.
    const std::string most = type == "cosine"      ? lengthOf(schedule)
                             : type == "one_cycle" ? lengthOf(schedule) + " - 1"
                                                   : "";
    return call("Schedule", {"lr_scheduler." + schedulerCall(trainee, optimizer), literal(schedule["unit"]),
                             keyword("warmup", literal(schedule["warmup"].integer()), "0"), keyword("most", most)});
}

class TrainingWriter {
public:
    TrainingWriter(const ExportSubject& subject, const Lines& attributes)
        : m_analysis(subject.analysis), m_attributes(attributes), m_settings(modelSettings(subject.model)),
          m_rules(rulesOf(subject.model))
    {
        std::set<LayerIndex> owners;
        for (const Parameter& parameter : m_analysis.graph.parameters)
            if (owners.insert(parameter.layer).second)
                traineeOf(parameter.layer).layers.push_back(parameter.layer);
    }

    TrainingCode write() const
    {
        if (m_trainees.empty())
            return {};
        return {.methods = penalty() + optimizer() + schedules(),
                .loop = m_analysis.graph.heads.empty() ? "" : loop(),
                .needsTerms = needsTerms()};
    }

private:
    double multiplierOf(LayerIndex layer) const
    {
        return m_analysis.layers[layer].settings()["rate_multiplier"].number();
    }
    std::int64_t accumulated() const { return m_settings["training.accumulate"].integer(); }
    bool needsTerms() const { return accumulated() > 1 || advances("epoch", "plateau"); }

    /// Whether a schedule counts in this unit, and is of this type if one is given.
    bool advances(std::string_view unit, std::string_view type = {}) const
    {
        return std::ranges::any_of(m_trainees, [&](const Trainee& trainee) {
            const Settings& schedule = trainee.rule->schedule;
            return isScheduled(schedule) && schedule["unit"].text() == unit &&
                   (type.empty() || schedule["type"].text() == type);
        });
    }

    Trainee& traineeOf(LayerIndex layer)
    {
        const auto own = std::ranges::find_if(m_rules, [&](const RuleSettings& rule) {
            return std::ranges::count(rule.layers, m_analysis.layers[layer].path) > 0;
        });
        Trainee wanted{.rule = own == m_rules.end() ? &m_rules.front() : &*own};
        if (wanted.rule->schedule["min_rate"].number() > 0)
            wanted.multiplier = multiplierOf(layer);
        const auto found = std::ranges::find_if(m_trainees, [&](const Trainee& one) {
            return one.rule == wanted.rule && one.multiplier == wanted.multiplier;
        });
        return found == m_trainees.end() ? m_trainees.emplace_back(wanted) : *found;
    }

    std::string penalty() const
    {
        Lines terms;
        for (const Parameter& parameter : m_analysis.graph.parameters) {
            if (parameter.kind != Parameter::Kind::Weight || parameter.frozen)
                continue;
            const std::string weight =
                m_attributes[parameter.layer] + parameter.name.substr(m_analysis.layers[parameter.layer].path.size());
            if (parameter.l1 > 0)
                terms.push_back(literal(parameter.l1) + " * " + weight + ".abs().sum()");
            if (parameter.l2 > 0)
                terms.push_back(literal(parameter.l2) + " / 2 * " + weight + ".square().sum()");
        }
        if (terms.empty())
            return "";
        return method("penalty(self)",
                      {R"("""Its gradient adds to the loss's, after any clipping.""")", "return " + summed(terms)});
    }

    /// Adds the lines that make `trainee`'s optimiser, and gives the last one's expression.
    std::string optimizerFor(const Trainee& trainee, Lines& body) const
    {
        const Settings& settings = trainee.rule->optimizer;
        const auto isPlain = [&](LayerIndex layer) { return multiplierOf(layer) == 1; };
        if (m_trainees.size() == 1 && std::ranges::all_of(trainee.layers, isPlain))
            return optimizerCall(settings, "self.parameters()");
        if (trainee.layers.size() == 1 && isPlain(trainee.layers.front()))
            return optimizerCall(settings, m_attributes[trainee.layers.front()] + ".parameters()");
        Lines groups;
        for (const LayerIndex layer : trainee.layers)
            groups.push_back(
                R"({"params": )" + m_attributes[layer] + ".parameters()" +
                (isPlain(layer) ? "" : R"(, "lr": )" + multiplied(settings["learning_rate"], multiplierOf(layer))) +
                "}");
        std::ranges::copy(bracketed("groups = [", groups, "]"), std::back_inserter(body));
        return optimizerCall(settings, "groups");
    }

    std::string optimizer() const
    {
        const bool isAlone = m_trainees.size() == 1;
        Lines body = isAlone ? Lines() : Lines{"optimizers = Optimizers()"};
        for (const Trainee& trainee : m_trainees) {
            const std::string made = optimizerFor(trainee, body);
            body.push_back(isAlone ? "return " + made : call("optimizers.append", {made}));
        }
        if (!isAlone)
            body.emplace_back("return optimizers");
        return method("make_optimizer(self)", body);
    }

    std::string schedules() const
    {
        Lines items;
        for (std::size_t index = 0; index < m_trainees.size(); ++index)
            if (isScheduled(m_trainees[index].rule->schedule))
                items.push_back(scheduleCall(
                    m_trainees[index], m_trainees.size() == 1 ? "optimizer" : "optimizer[" + literal(index) + "]"));
        return items.empty() ? ""
                             : method("make_schedules(self, optimizer, epochs, steps_per_epoch)",
                                      bracketed("return [", items, "]"));
    }

    void finish(const std::string& unit, const std::string& loss, Lines& body) const
    {
        const bool watches = advances(unit, "plateau");
        if (watches)
            body.push_back("loss = " + loss);
        if (advances(unit))
            body.insert(body.end(), {"for schedule in schedules:",
                                     "    " + call("schedule.finish", {literal(unit), watches ? "loss" : ""})});
    }

    Lines step() const
    {
        Lines body{"optimizer.zero_grad()"};
        if (needsTerms())
            body.push_back("sums = " + call("add_gradients", {"model", accumulated() > 1 ? "group" : "[batch]"}));
        else
            body.insert(body.end(), {"loss = model.compute_loss(**batch)", "loss.backward()"});
        for (const std::string kind : {"norm", "value"})
            if (const Value& limit = m_settings["training.clip_" + kind]; !limit.isNull())
                body.push_back(call("nn.utils.clip_grad_" + kind + "_", {"model.parameters()", literal(limit)}));
        if (!penalty().empty())
            body.emplace_back("model.penalty().backward()");
        body.emplace_back("optimizer.step()");
        if (advances("epoch", "plateau"))
            body.emplace_back("seen += sums");
        finish("step", needsTerms() ? "mean_loss(sums)" : "loss.item()", body);
        return body;
    }

    std::string loop() const
    {
        const bool validates = advances("epoch", "plateau");
        const std::string together = literal(accumulated());
        Lines epoch = validates ? Lines{"seen = 0"} : Lines();
        epoch.push_back(accumulated() > 1 ? "for group in in_groups(batches, " + together + "):"
                                          : "for batch in batches:");
        epoch.push_back("    " + joined(step(), "\n            "));
        finish("epoch", "mean_loss(scored(model, validation) if validation else seen)", epoch);

        Lines body{R"("""Trains as the model file says. Each batch is a dictionary of compute_loss's arguments.""")",
                   "optimizer = model.make_optimizer()"};
        const std::string steps =
            accumulated() > 1 ? "(len(batches) + " + literal(accumulated() - 1) + ") // " + together : "len(batches)";
        if (!schedules().empty())
            body.push_back("schedules = " + call("model.make_schedules", {"optimizer", "epochs", steps}));
        body.insert(body.end(), {"model.train()", "for _ in range(epochs):", "    " + joined(epoch, "\n        ")});
        return "\n\ndef " +
               call("fit", {"model", "batches", validates ? "validation=None" : "", "*",
                            "epochs=" + literal(m_settings["training.epochs"].integer())}) +
               ":\n    " + joined(body, "\n    ") + "\n";
    }

    const Analysis& m_analysis;
    const Lines& m_attributes;
    Settings m_settings;
    std::vector<RuleSettings> m_rules;
    std::vector<Trainee> m_trainees;
};

} // namespace

TrainingCode writeTraining(const ExportSubject& subject, const Lines& attributes)
{
    return TrainingWriter(subject, attributes).write();
}

} // namespace netloom::pytorch
