#include "storage/EventTable.h"

#include "storage/EventLog.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace netloom {
namespace {

std::string cells(std::initializer_list<std::optional<double>> numbers)
{
    std::string text;
    for (const std::optional<double>& number : numbers)
        text += number && std::isfinite(*number) ? fmt::format(",{}", *number) : ",";
    return text;
}

} // namespace

std::string eventTable(const std::filesystem::path& log)
{
    std::string table = "step,epoch,seconds,loss,accuracy,learning_rate,gradient_norm,samples_per_second,epoch_loss,"
                        "epoch_rmse,validation_loss,validation_accuracy,validation_rmse";
    const std::string noScores = ",,,,,";
    std::string scores;
    double seconds = 0;
    forEachEvent(log, [&](const Event& event) {
        if (const auto* step = std::get_if<event::Step>(&event.what)) {
            const double speed = double(step->samples) / (step->seconds - std::exchange(seconds, step->seconds));
            table += std::exchange(scores, noScores) + fmt::format("\n{},{}", event.step, step->epoch) +
                     cells({seconds, step->loss, step->accuracy, step->learningRate, step->gradientNorm, speed});
        } else if (const auto* epoch = std::get_if<event::Epoch>(&event.what); epoch && !scores.empty()) {
            const Scores validation = epoch->validation.value_or(Scores{.loss = NAN});
            scores = cells(
                {epoch->training.loss, epoch->training.rmse, validation.loss, validation.accuracy, validation.rmse});
            seconds = epoch->seconds;
        }
    });
    return table + scores + "\n";
}

} // namespace netloom
