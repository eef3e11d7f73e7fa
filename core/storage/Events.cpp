#include "storage/Events.h"

#include "base/Files.h"
#include "base/Json.h"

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

void describe(const event::Start& start, Value& line)
{
    line.set("event", "start");
    line.set("ranks", start.ranks);
    line.set("backend", start.backend);
    line.set("total_steps", start.totalSteps);
    line.set("steps_per_epoch", start.stepsPerEpoch);
    line.set("training_samples", start.trainingSamples);
    line.set("validation_samples", start.validationSamples);
    Value placements = Value::array();
    for (const event::Placement& placed : start.placements)
        placements.append(
            Value::object({{"layer", placed.layer}, {"backend", placed.backend}, {"kernel", placed.kernel}}));
    line.set("placements", std::move(placements));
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
    line.set("layer", fallback.layer ? Value(*fallback.layer) : Value());
    line.set("from", fallback.from);
    line.set("to", fallback.to);
    setReason(line, fallback.reason);
}

void describe(const event::End& end, Value& line)
{
    line.set("event", "end");
    line.set("status", statusName(end.status));
    if (!end.reason.empty())
        setReason(line, end.reason);
}

std::optional<Event> readEvent(const Value& line)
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
        event::Start start{.ranks = int(line["ranks"].integer()),
                           .backend = line["backend"].text(),
                           .totalSteps = line["total_steps"].integer(),
                           .stepsPerEpoch = line["steps_per_epoch"].integer(),
                           .trainingSamples = line["training_samples"].integer(),
                           .validationSamples = line["validation_samples"].integer()};
        for (const Value& placed : line["placements"].items())
            start.placements.push_back({.layer = placed["layer"].text(),
                                        .backend = placed["backend"].text(),
                                        .kernel = placed["kernel"].text()});
        read.what = std::move(start);
    } else if (kind == "step") {
        read.what = event::Step{.epoch = line["epoch"].integer(),
                                .samples = line["samples"].integer(),
                                .loss = number("loss"),
                                .accuracy = ifKnown("training_accuracy"),
                                .learningRate = number("learning_rate"),
                                .gradientNorm = number("gradient_norm"),
                                .seconds = number("seconds")};
    } else if (kind == "epoch") {
        read.what = event::Epoch{.epoch = line["epoch"].integer(),
                                 .training = scores("", "training_"),
                                 .validation = line.has("validation_loss") ? std::optional(scores("validation_", ""))
                                                                           : std::nullopt,
                                 .seconds = number("seconds")};
    } else if (kind == "fallback") {
        read.what =
            event::Fallback{.layer = line["layer"].isText() ? std::optional(line["layer"].text()) : std::nullopt,
                            .from = line["from"].text(),
                            .to = line["to"].text(),
                            .reason = readMessage(line["reason_message"])};
    } else if (kind == "end") {
        event::End end{.status = RunStatus::Failed, .reason = readMessage(line["reason_message"])};
        for (const RunStatus status : {RunStatus::Finished, RunStatus::Stopped})
            if (line["status"].text() == statusName(status))
                end.status = status;
        read.what = std::move(end);
    } else {
        return std::nullopt;
    }
    return read;
}

} // namespace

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

EventLog::EventLog(std::filesystem::path path) : m_path(std::move(path)), m_file(m_path, std::ios::app)
{
    if (!m_file)
        throw writeError(m_path, errno);
}

void EventLog::append(const Event& event)
{
    if (!(m_file << toJson(eventValue(event)) + "\n" << std::flush))
        throw writeError(m_path, errno);
}

std::vector<Event> readEvents(const std::filesystem::path& path)
{
    const std::string text = readFile(path);
    std::vector<Event> events;
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1)
        if (auto event = readEvent(parseJson(std::string_view(text).substr(start, end - start), path.string())))
            events.push_back(std::move(*event));
    return events;
}

} // namespace netloom
