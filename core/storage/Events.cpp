#include "storage/Events.h"

#include <cmath>

namespace netloom {
namespace {

using ArgumentKind = Message::Argument::Kind;

Value messageValue(const Message& message)
{
    Value arguments = Value::object();
    for (const Message::Argument& argument : message.arguments()) {
        if (argument.kind == ArgumentKind::Phrase)
            arguments.set(argument.key, messageValue(*argument.phrase));
        else if (argument.kind == ArgumentKind::Name)
            arguments.set(argument.key, Value::object({{"name", argument.text}}));
        else
            arguments.set(argument.key,
                          argument.kind == ArgumentKind::Integer ? Value(argument.integer) : argument.text);
    }
    Value value = Value::object({{"context", message.context()}, {"text", message.text()}, {"arguments", arguments}});
    if (message.count())
        value.set("count", *message.count());
    return value;
}

Message readMessage(const Value& value)
{
    Message message(value["context"].text(), value["text"].text());
    for (const auto& [key, argument] : value["arguments"].members()) {
        if (argument.has("name"))
            message = message.withName(key, argument["name"].text());
        else if (argument.isObject())
            message = message.with(key, readMessage(argument));
        else
            message = argument.isInteger() ? message.with(key, argument.integer()) : message.with(key, argument.text());
    }
    return value.has("count") ? message.counted(value["count"].integer()) : message;
}

void setReason(Value& line, const Message& reason)
{
    line.set("reason", reason.english());
    line.set("reason_message", messageValue(reason));
}

void setIfKnown(Value& line, std::string_view key, std::optional<double> number)
{
    if (number)
        line.set(key, *number);
}

Value placementsValue(const std::vector<event::Placement>& placements, bool timed)
{
    Value list = Value::array();
    for (const event::Placement& placed : placements) {
        Value entry = Value::object({{"layer", placed.layer}, {"backend", placed.backend}, {"kernel", placed.kernel}});
        if (timed) {
            entry.set("forward_ms", placed.forwardMs);
            entry.set("backward_ms", placed.backwardMs);
        }
        list.append(std::move(entry));
    }
    return list;
}

std::vector<event::Placement> readPlacements(const Value& list)
{
    std::vector<event::Placement> placements;
    for (const Value& placed : list.items())
        placements.push_back({.layer = placed["layer"].text(),
                              .backend = placed["backend"].text(),
                              .kernel = placed["kernel"].text(),
                              .forwardMs = placed["forward_ms"].number(),
                              .backwardMs = placed["backward_ms"].number()});
    return placements;
}

Sizes readSizes(const Value& list)
{
    Sizes sizes;
    for (const Value& size : list.items())
        sizes.push_back(size.integer());
    return sizes;
}

Value textOrNull(const std::string& text)
{
    return text.empty() ? Value() : Value(text);
}

std::optional<std::string> textIfKnown(const Value& value)
{
    return value.isText() ? std::optional(value.text()) : std::nullopt;
}

std::optional<std::int64_t> integerIfKnown(const Value& value)
{
    return value.isInteger() ? std::optional(value.integer()) : std::nullopt;
}

void describe(const event::Start& start, Value& line)
{
    line.set("event", "start");
    line.set("ranks", start.ranks);
    line.set("backend", start.backend);
    line.set("total_steps", start.totalSteps);
    line.set("steps_per_epoch", start.stepsPerEpoch);
    line.set("training_samples", start.trainingSamples);
    line.set("validation_samples", start.validationSamples);
    line.set("placements", placementsValue(start.placements, false));
}

void describe(const event::Step& step, Value& line)
{
    line.set("event", "step");
    line.set("epoch", step.epoch);
    line.set("samples", step.samples);
    line.set("loss", step.loss);
    setIfKnown(line, "training_accuracy", step.accuracy);
    line.set("learning_rate", step.learningRate);
    line.set("gradient_norm", step.gradientNorm);
    line.set("seconds", step.seconds);
    if (!step.placements.empty())
        line.set("placements", placementsValue(step.placements, true));
}

void describe(const event::Epoch& epoch, Value& line)
{
    line.set("event", "epoch");
    line.set("epoch", epoch.epoch);
    line.set("samples", epoch.training.samples);
    line.set("loss", epoch.training.loss);
    setIfKnown(line, "training_accuracy", epoch.training.accuracy);
    setIfKnown(line, "training_rmse", epoch.training.rmse);
    if (epoch.validation) {
        line.set("validation_samples", epoch.validation->samples);
        line.set("validation_loss", epoch.validation->loss);
        setIfKnown(line, "accuracy", epoch.validation->accuracy);
        setIfKnown(line, "rmse", epoch.validation->rmse);
    }
    line.set("seconds", epoch.seconds);
}

void describe(const event::Fallback& fallback, Value& line)
{
    line.set("event", "fallback");
    line.set("layer", Value::orNull(fallback.layer));
    line.set("from", fallback.from);
    line.set("to", fallback.to);
    setReason(line, fallback.reason);
    line.set("pass", passNames[int(fallback.site.pass)]);
    line.set("call", textOrNull(fallback.call));
    line.set("status", textOrNull(fallback.status));
    line.set("seen_in", textOrNull(fallback.site.layer.value_or("")));
    Value inputs = Value::array();
    for (const Sizes& sizes : fallback.site.inputs)
        inputs.append(Value::arrayOf(sizes));
    line.set("shapes", fallback.site.inputs.empty()
                           ? Value()
                           : Value::object({{"inputs", inputs}, {"output", Value::arrayOf(fallback.site.output)}}));
    line.set("kernel", textOrNull(fallback.kernel));
    if (fallback.replayedSteps)
        line.set("replayed_steps", *fallback.replayedSteps);
    if (fallback.rank)
        line.set("rank", *fallback.rank);
}

event::Fallback readFallback(const Value& line)
{
    event::Fallback fallback{
        .layer = textIfKnown(line["layer"]),
        .from = line["from"].text(),
        .to = line["to"].text(),
        .reason = readMessage(line["reason_message"]),
        .call = line["call"].text(),
        .status = line["status"].text(),
        .site = {.layer = textIfKnown(line["seen_in"]), .output = readSizes(line["shapes"]["output"])},
        .kernel = line["kernel"].text(),
        .replayedSteps = integerIfKnown(line["replayed_steps"]),
        .rank = integerIfKnown(line["rank"])};
    for (std::size_t pass = 0; pass < passNames.size(); ++pass)
        if (line["pass"].text() == passNames[pass])
            fallback.site.pass = Pass(pass);
    for (const Value& sizes : line["shapes"]["inputs"].items())
        fallback.site.inputs.push_back(readSizes(sizes));
    return fallback;
}

void describe(const event::Checkpoint& checkpoint, Value& line)
{
    line.set("event", "checkpoint");
    line.set("file", checkpoint.file);
    line.set("kept", Value::arrayOf(checkpoint.kept));
}

void describe(const event::Change& change, Value& line)
{
    line.set("event", "change");
    line.set("key", change.key);
    line.set("value", change.value);
    line.set("before", change.before);
    line.set("total_steps", change.totalSteps);
}

void describe(const event::End& end, Value& line)
{
    line.set("event", "end");
    line.set("status", statusName(end.status));
    if (!end.reason.empty())
        setReason(line, end.reason);
    if (end.isOutOfMemory)
        line.set("out_of_memory", true);
    if (end.fittingBatchSize)
        line.set("fitting_batch_size", *end.fittingBatchSize);
    if (end.diverged) {
        line.set("diverged", true);
        line.set("layer", textOrNull(end.layer));
        line.set("sound_step", Value::orNull(end.soundStep));
    }
}

} // namespace

std::optional<Event> eventFrom(const Value& line)
{
    const auto number = [&](const std::string& key) { return line[key].isNumber() ? line[key].number() : NAN; };
    const auto ifKnown = [&](const std::string& key) {
        return line.has(key) ? std::optional(number(key)) : std::nullopt;
    };
    const auto scores = [&](const std::string& totals, const std::string& metrics) {
        return Scores{.samples = line[totals + "samples"].integer(),
                      .loss = number(totals + "loss"),
                      .accuracy = ifKnown(metrics + "accuracy"),
                      .rmse = ifKnown(metrics + "rmse")};
    };
    const std::string& kind = line["event"].text();
    Event read{.step = line["step"].integer()};
    if (kind == "start") {
        read.what = event::Start{.ranks = int(line["ranks"].integer()),
                                 .backend = line["backend"].text(),
                                 .totalSteps = line["total_steps"].integer(),
                                 .stepsPerEpoch = line["steps_per_epoch"].integer(),
                                 .trainingSamples = line["training_samples"].integer(),
                                 .validationSamples = line["validation_samples"].integer(),
                                 .placements = readPlacements(line["placements"])};
    } else if (kind == "step") {
        read.what = event::Step{.epoch = line["epoch"].integer(),
                                .samples = line["samples"].integer(),
                                .loss = number("loss"),
                                .accuracy = ifKnown("training_accuracy"),
                                .learningRate = number("learning_rate"),
                                .gradientNorm = number("gradient_norm"),
                                .seconds = number("seconds"),
                                .placements = readPlacements(line["placements"])};
    } else if (kind == "epoch") {
        read.what = event::Epoch{.epoch = line["epoch"].integer(),
                                 .training = scores("", "training_"),
                                 .validation = line.has("validation_loss") ? std::optional(scores("validation_", ""))
                                                                           : std::nullopt,
                                 .seconds = number("seconds")};
    } else if (kind == "fallback") {
        read.what = readFallback(line);
    } else if (kind == "checkpoint") {
        read.what = event::Checkpoint{.file = line["file"].text(), .kept = readSizes(line["kept"])};
    } else if (kind == "change") {
        read.what = event::Change{.key = line["key"].text(),
                                  .value = line["value"],
                                  .before = line["before"],
                                  .totalSteps = line["total_steps"].integer()};
    } else if (kind == "end") {
        event::End end{.status = RunStatus::Failed,
                       .reason = readMessage(line["reason_message"]),
                       .isOutOfMemory = line["out_of_memory"].flag(),
                       .fittingBatchSize = integerIfKnown(line["fitting_batch_size"]),
                       .diverged = line["diverged"].flag(),
                       .layer = line["layer"].text(),
                       .soundStep = integerIfKnown(line["sound_step"])};
        for (const RunStatus status : {RunStatus::Finished, RunStatus::Stopped})
            if (line["status"].text() == statusName(status))
                end.status = status;
        read.what = std::move(end);
    } else {
        return std::nullopt;
    }
    return read;
}

std::string_view statusName(RunStatus status)
{
    return status == RunStatus::Finished ? "finished" : status == RunStatus::Stopped ? "stopped" : "failed";
}

Value eventValue(const Event& event)
{
    Value line = Value::object({{"event", Value()}, {"step", event.step}});
    std::visit([&](const auto& what) { describe(what, line); }, event.what);
    return line;
}

} // namespace netloom
