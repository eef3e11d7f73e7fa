#include "charts/History.h"

#include <algorithm>
#include <utility>

namespace netloom::gui {

History History::brief()
{
    const Series few(512);
    const Series unused(2);
    return {.loss = few,
            .validationLoss = few,
            .metric = few,
            .validationMetric = few,
            .rate = unused,
            .secondsEach = unused};
}

std::int64_t History::lastStepShown(bool live) const
{
    constexpr std::int64_t shortRun = 1000;
    const std::int64_t first = firstStep.value_or(0);
    std::int64_t length = std::max({live ? totalSteps : 0, step, first + 1}) - first;
    while (length / 2 >= std::max(step - first, shortRun))
        length /= 2;
    return first + length;
}

void History::add(const Event& event)
{
    step = std::max(step, event.step);
    firstStep = firstStep.value_or(event.step);
    if (const auto* done = std::get_if<event::Step>(&event.what)) {
        loss.add(event.step, done->loss);
        if (done->accuracy)
            metric.add(event.step, *done->accuracy);
        rate.add(event.step, done->learningRate);
        secondsEach.add(event.step, (done->seconds - std::exchange(seconds, done->seconds)) / double(done->samples));
    } else if (const auto* start = std::get_if<event::Start>(&event.what)) {
        totalSteps = start->totalSteps;
    } else if (const auto* epoch = std::get_if<event::Epoch>(&event.what)) {
        seconds = epoch->seconds;
        metricIsAccuracy = epoch->training.accuracy || !epoch->training.rmse;
        if (!metricIsAccuracy)
            metric.add(event.step, *epoch->training.rmse);
        if (!epoch->validation)
            return;
        validationLoss.add(event.step, epoch->validation->loss);
        if (const auto score = metricIsAccuracy ? epoch->validation->accuracy : epoch->validation->rmse)
            validationMetric.add(event.step, *score);
    } else if (std::holds_alternative<event::Fallback>(event.what)) {
        markers.push_back({.kind = Marker::Kind::Fallback, .step = event.step, .fallback = fallbackCount++});
    } else if (const auto* change = std::get_if<event::Change>(&event.what)) {
        totalSteps = change->totalSteps;
        markers.push_back({.kind = Marker::Kind::Change, .step = event.step, .change = *change});
    } else if (const auto* checkpoint = std::get_if<event::Checkpoint>(&event.what)) {
        std::erase_if(markers, [&](const Marker& old) {
            return old.kind == Marker::Kind::Checkpoint && std::ranges::count(checkpoint->kept, old.step) == 0;
        });
        markers.push_back({.step = event.step});
    }
}

} // namespace netloom::gui
