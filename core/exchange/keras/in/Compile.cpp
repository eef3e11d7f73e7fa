#include "exchange/keras/in/Compile.h"

#include <algorithm>
#include <cmath>

namespace netloom::keras::in {
namespace {

void drop(Draft& draft, std::string_view setting)
{
    draft.note(ImportNote::Kind::Dropped, "",
               NL_TR("Import", "The training setting {setting} is left out.").with("setting", setting));
}

void dropAny(Draft& draft, const Value& config, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys)
        if (config[key].flag() || config[key].number() != 0 || config[key].isArray())
            drop(draft, key);
}

void approximate(Draft& draft, std::string_view setting, std::string_view used)
{
    draft.note(ImportNote::Kind::Approximated, "",
               NL_TR("Import", "Netloom lacks the training setting {setting}. It uses {used} instead.")
                   .with("setting", setting)
                   .with("used", used));
}

const std::string& nameOf(const Value& saved)
{
    return (saved.isText() ? saved : saved["class_name"]).text();
}

/// From one setting for all outputs, a list, or a dictionary.
Value settingFor(const Value& given, const Output& output, std::size_t place)
{
    if (place < given.items().size())
        return given.items()[place];
    if (given.isArray() || (given.isObject() && !given.has("class_name")))
        return given[given.has(output.key) ? output.key : output.layerName];
    return given;
}

std::string lossType(const std::string& name)
{
    if (isAmong(name, "categoricalcrossentropy sparsecategoricalcrossentropy categoricalfocalcrossentropy"))
        return "CrossEntropyLoss";
    if (isAmong(name, "binarycrossentropy bce binaryfocalcrossentropy"))
        return "BinaryCrossEntropyLoss";
    if (isAmong(name, "mse meansquarederror"))
        return "MSELoss";
    if (isAmong(name, "mae meanabsoluteerror"))
        return "L1Loss";
    return isAmong(name, "huber huberloss") ? "HuberLoss" : "";
}

/// Our cross-entropies take what the last softmax or sigmoid gets.
std::string logitsOf(Draft& draft, const std::string& layer, bool isBinary)
{
    const Value& attributes = draft.attributesOf(layer);
    const bool isSoftmax = draft.typeOf(layer) == "Softmax" && !attributes["log"].flag();
    const bool isSigmoid = draft.typeOf(layer) == "Activation" && attributes["function"].text() == "sigmoid";
    if (!(isBinary ? isSigmoid : isSoftmax))
        draft.note(ImportNote::Kind::Approximated, layer,
                   NL_TR("Import",
                         "Keras's loss takes {layer} for probabilities, but it is no {function}. Netloom's loss "
                         "applies one itself.")
                       .with("function", isBinary ? "sigmoid" : "softmax"));
    return isSoftmax || isSigmoid ? draft.inputsOf(layer).front() : layer;
}

Value piecewiseSchedule(Draft& draft, const Value& config, double& rate)
{
    const Value::Array& rates = config["values"].items();
    rate = rates.empty() ? rate : numberOf(rates.front(), rate);
    if (rates.size() < 2 || rate <= 0)
        return {};
    const double factor = std::pow(rates.back().number() / rate, 1 / double(rates.size() - 1));
    for (std::size_t place = 1; place < rates.size(); ++place)
        if (std::abs(rates[place - 1].number() * factor - rates[place].number()) > 1e-4 * rates[place].number())
            approximate(draft, "PiecewiseConstantDecay", "multistep");
    // Keras still has the old rate at a boundary.
    Value milestones = Value::array();
    for (const Value& boundary : config["boundaries"].items())
        milestones.append(std::min(boundary.integer(), mostElements) + 1);
    return Value::object({{"type", "multistep"}, {"milestones", milestones}, {"factor", numberOf(factor, 1)}});
}

/// Sets `rate` to the one that the schedule scales.
Value scheduleOf(Draft& draft, const Value& saved, double& rate)
{
    const std::string name = plainName(saved);
    const Value& config = saved["config"];
    const std::int64_t steps = std::llround(std::clamp(config["decay_steps"].number(), 1.0, 1e12));
    rate = numberOf(config["initial_learning_rate"], rate);
    if (name == "piecewiseconstantdecay")
        return piecewiseSchedule(draft, config, rate);
    if (name == "exponentialdecay") {
        const double factor = numberOf(config["decay_rate"], 1);
        if (config["staircase"].flag())
            return Value::object({{"type", "step"}, {"every", steps}, {"factor", factor}});
        return Value::object({{"type", "exponential"}, {"factor", std::pow(factor, 1 / double(steps))}});
    }
    if (name == "polynomialdecay") {
        dropAny(draft, config, {"end_learning_rate", "cycle"});
        return Value::object({{"type", "polynomial"}, {"length", steps}, {"power", numberOf(config["power"], 1)}});
    }
    if (name == "cosinedecay") {
        Value schedule = Value::object({{"type", "cosine"}, {"length", steps}});
        if (config["warmup_target"].isNumber()) {
            rate = numberOf(config["warmup_target"], rate);
            schedule.set("warmup", config["warmup_steps"].integer());
            approximate(draft, "warmup_target", "warmup");
        }
        if (config["alpha"].number() != 0)
            schedule.set("min_rate", numberOf(rate * config["alpha"].number(), 0));
        return schedule;
    }
    drop(draft, nameOf(saved));
    return {};
}

/// All but the learning rate. Keras's defaults differ from ours, so each number is written out.
Value optimizerOf(Draft& draft, const Value& saved)
{
    std::string type = plainName(saved);
    const Value& config = saved["config"];
    if (!isAmong(type, "sgd adam adamw rmsprop adagrad adadelta")) {
        approximate(draft, nameOf(saved), "adam");
        return Value::object({{"type", "adam"}});
    }
    // Keras decouples every optimiser's weight decay.
    const double decay = numberOf(config["weight_decay"], type == "adamw" && !config.isObject() ? 0.004 : 0);
    if (type == "adam" && decay != 0)
        type = "adamw";
    Value optimizer = Value::object({{"type", type}});
    if (type == "adamw" || (type == "sgd" && decay != 0 && config["momentum"].number() == 0))
        optimizer.set("weight_decay", decay);
    else if (decay != 0)
        drop(draft, "weight_decay");
    if (type.starts_with("adam")) {
        optimizer.set("beta1", numberOf(config["beta_1"], 0.9));
        optimizer.set("beta2", numberOf(config["beta_2"], 0.999));
    }
    if (type == "rmsprop")
        optimizer.set("alpha", numberOf(config["rho"], 0.9));
    if (type == "adadelta")
        optimizer.set("rho", numberOf(config["rho"], 0.95));
    if (isAmong(type, "sgd rmsprop") && config["momentum"].number() != 0) {
        optimizer.set("momentum", numberOf(config["momentum"], 0));
        if (config["nesterov"].flag())
            optimizer.set("nesterov", true);
    }
    if (type != "sgd")
        optimizer.set("epsilon", numberOf(config["epsilon"], 1e-7));
    if (!isAmong(type, "sgd adadelta"))
        draft.note(ImportNote::Kind::Approximated, "",
                   NL_TR("Import", "The optimiser adds its epsilon at another place in its formula than Keras does. "
                                   "That matters only for tiny gradients."));
    return optimizer;
}

} // namespace

void addLosses(Draft& draft, const Value& compiled, const std::vector<Output>& outputs,
               const std::vector<std::string>& layers)
{
    for (std::size_t place = 0; place < outputs.size(); ++place) {
        const Output& output = outputs[place];
        const Value loss = settingFor(compiled["loss"], output, place);
        const Value& config = loss["config"];
        const std::string type = lossType(plainName(loss));
        if (type.empty()) {
            if (!nameOf(loss).empty())
                drop(draft, nameOf(loss));
            continue;
        }
        const bool isAlone = outputs.size() == 1;
        const std::string& name = output.key.empty() ? output.layerName : output.key;
        Value attributes =
            Value::object({{"weight", numberOf(settingFor(compiled["loss_weights"], output, place), 1)}});
        if (!isAlone)
            attributes.set("target", name);
        if (type == "HuberLoss")
            attributes.set("delta", numberOf(config["delta"], 1));
        if (type == "CrossEntropyLoss")
            attributes.set("label_smoothing", numberOf(config["label_smoothing"], 0));
        else
            dropAny(draft, config, {"label_smoothing"});
        if (!config["ignore_class"].isNull())
            drop(draft, "ignore_class");
        if (isAmong(config["reduction"].text(), "sum none"))
            drop(draft, "reduction");
        if (plainName(loss).find("focal") != std::string::npos)
            approximate(draft, nameOf(loss), type);
        std::string input = layers[place];
        if (type.ends_with("CrossEntropyLoss") && !config["from_logits"].flag())
            input = logitsOf(draft, input, type.starts_with("Binary"));
        draft.add(isAlone ? "loss" : name + "_loss", type, {input}, attributes);
    }
}

void setOptimizer(Draft& draft, const Value& compiled)
{
    const Value* saved = &compiled[compiled.has("optimizer_config") ? "optimizer_config" : "optimizer"];
    if (const Value& inner = saved->at("config.inner_optimizer"); !inner.isNull())
        saved = &inner;
    if (nameOf(*saved).empty())
        return;
    const Value& config = (*saved)["config"];
    Value training = Value::object({{"optimizer", optimizerOf(draft, *saved)}});
    const Value& given = config[config.has("lr") ? "lr" : "learning_rate"];
    double rate = numberOf(given, plainName(*saved) == "sgd" ? 0.01 : 0.001);
    if (given.isObject()) {
        if (Value schedule = scheduleOf(draft, given, rate); !schedule.isNull()) {
            schedule.set("unit", "step");
            training.set("schedule", std::move(schedule));
        }
    }
    training.setAt("optimizer.learning_rate", rate);
    // Keras's `clipnorm` holds each tensor by itself.
    if (config["clipnorm"].number() > 0)
        approximate(draft, "clipnorm", "clip_norm");
    for (const auto& [theirs, ours] :
         {std::pair("clipnorm", "clip_norm"), {"global_clipnorm", "clip_norm"}, {"clipvalue", "clip_value"}})
        if (config[theirs].number() > 0)
            training.set(ours, numberOf(config[theirs], 0));
    if (const Value& batches = config["gradient_accumulation_steps"]; batches.integer() > 1)
        training.set("accumulate", batches);
    dropAny(draft, config, {"amsgrad", "centered", "decay", "initial_accumulator_value", "use_ema"});
    draft.properties.set("training", training);
}

} // namespace netloom::keras::in
