#include "training/Run.h"

#include <utility>

using namespace std::chrono_literals;

namespace netloom {

std::vector<event::Placement> placementsOf(std::span<const LayerReport> reports)
{
    std::vector<event::Placement> placements;
    for (const LayerReport& report : reports)
        if (!report.layer.empty())
            placements.push_back({.layer = report.layer,
                                  .backend = report.backend,
                                  .kernel = report.kernel,
                                  .forwardMs = 1000 * report.forwardSeconds,
                                  .backwardMs = 1000 * report.backwardSeconds});
    return placements;
}

event::End Run::execute()
{
    m_saved = Clock::now();
    m_started = m_saved - std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(m_secondsBefore));
    // A run that is bound to stop before its first step must not cost an earlier one.
    const bool doomed = anyRank(!mayFallBack() && (m_ladder.skipped || !m_earlyStepDowns.empty()));
    if (leads(m_ranks) && (!doomed || !RunFolder::isRun(m_options.folder)))
        openFolder();
    m_begun = true;

    event::End end;
    const auto attempt = [&](const std::function<void()>& action) {
        if (auto failed = failureOf(action); failed && end.status != RunStatus::Failed)
            end = std::move(*failed);
    };
    attempt([&] {
        announce();
        end = trainAll();
        if (!m_ranks)
            return;
        keepWeights();
        saveCheckpoint();
        shareNews({});
    });
    if (!leads(m_ranks))
        passOnFailure(end);
    // Each rank holds the whole state, so the leader can finish whatever has become of the others.
    m_ranks = nullptr;
    m_engine->leaveRanks();
    for (const StepDown& stepDown : std::exchange(m_untoldStepDowns, {}))
        attempt([&] { record(stepDown); });
    if (m_writer && (end.status != RunStatus::Failed || step() > 0)) {
        attempt([&] { m_standing.keepWeights(*m_engine); });
        if (!end.diverged)
            attempt([&] { saveCheckpoint(); });
        if (end.diverged)
            attempt([&] { end.soundStep = lastSoundCheckpoint(m_writer->folder()); });
        if (end.soundStep)
            attempt([&] { undoBlowUp(*end.soundStep); });
        attempt([&] { m_standing.writeFiles(m_writer->folder()); });
    }
    if (m_writer)
        attempt([&] { m_writer->append({.step = step(), .what = end}); });
    if (leads(m_options.ranks))
        m_sink({.step = step(), .what = end});
    return end;
}

std::optional<event::End> Run::failureOf(const std::function<void()>& action)
{
    event::End end{.status = RunStatus::Failed};
    try {
        action();
        return {};
    } catch (const OutOfDeviceMemory& error) {
        end.reason = error.message();
        end.isOutOfMemory = true;
        if (error.fittingSamples > 0)
            end.fittingBatchSize = error.fittingSamples;
    } catch (const FailureOfRank& error) {
        end = endOf(error);
    } catch (const Divergence& error) {
        end.reason = error.message();
        end.diverged = true;
        end.layer = error.layer;
    } catch (const std::exception&) {
        end.reason = currentFailure();
    }
    return end;
}

void Run::emit(decltype(Event::what) what)
{
    const Event event{.step = step(), .what = std::move(what)};
    if (m_writer)
        m_writer->append(event);
    if (leads(m_options.ranks))
        m_sink(event);
}

void Run::onStepDown(const StepDown& stepDown)
{
    if (!m_begun) {
        m_earlyStepDowns.push_back(stepDown);
        return;
    }
    if (!m_ranks)
        return record(stepDown);
    m_untoldStepDowns.push_back(stepDown);
    m_untoldStepDowns.back().rank = m_ranks->rank();
}

void Run::record(const StepDown& stepDown)
{
    emit(stepDown);
    m_timeNextStep = true;
    if (!mayFallBack() && m_forbiddenFallback.empty())
        m_forbiddenFallback = stepDown.reason;
}

/// The engine recovers before it tells of a fault, so stopping here still keeps every finished step.
void Run::stopIfFellBack()
{
    if (!mayFallBack() && m_ranks && m_ranks->any(!m_untoldStepDowns.empty()))
        shareNews({});
    if (!m_forbiddenFallback.empty())
        throw Error(NL_TR("Training", "The run stopped because fallbacks are turned off. {reason}")
                        .with("reason", m_forbiddenFallback));
}

event::End Run::trainAll()
{
    for (;;) {
        if (step() == (m_finishedEpochs + 1) * m_stepsPerEpoch && !finishEpoch())
            return {.status = RunStatus::Stopped};
        if (confer())
            saveCheckpoint();
        while (isChangeDue())
            makeChange();
        obeyCommands();
        if (step() >= m_course->totalSteps())
            break;
        if (const Value& patience = m_course->setting("early_stopping.patience");
            !patience.isNull() && m_standing.epochsWithoutGain() >= patience.integer())
            return {.reason = NL_TR_N("Training", "It stopped early, because the loss had not fallen for %n epoch(s).")
                                  .counted(m_standing.epochsWithoutGain())};
        if (isStopping())
            return {.status = RunStatus::Stopped};
        if (m_isPaused && m_stepsAllowed == 0) {
            waitWhilePaused();
            continue;
        }
        if (m_isCacheDue || (m_cache && !m_cache->isFull())) {
            fillCache();
            continue;
        }
        m_stepsAllowed = 0;
        trainStep();
    }
    // A run that is extended goes on inside an epoch that was cut short, so its checkpoint comes first.
    saveCheckpoint();
    const bool isCutShort = step() > std::max(m_finishedEpochs * m_stepsPerEpoch, m_start.record.parentStep);
    return {.status = isCutShort && !finishEpoch() ? RunStatus::Stopped : RunStatus::Finished};
}

void Run::trainStep()
{
    std::vector<Schedule>& schedules = m_course->schedules;
    for (int rule = 0; rule < std::ssize(schedules); ++rule)
        m_engine->setLearningRate(rule, schedules[rule].rateAt(step()));
    const std::span batches = m_batches->of(step(), m_engine->keptFeeds());
    // The first step also pays for loading code, so its times would mislead.
    const bool timed = std::exchange(m_timeNextStep, false) ? step() > m_firstStep : step() == m_firstStep + 1;
    if (timed)
        m_engine->startTiming();
    std::function<const Batch&()> next;
    if (step() + 1 < m_course->totalSteps())
        next = [this]() -> const Batch& { return m_batches->of(step() + 1, m_engine->keptFeeds()).front(); };
    const Verdict& verdict = m_engine->compute(batches, next);
    stopIfFellBack();
    if (!verdict.finite)
        reportDivergence();
    m_engine->commit();
    std::vector<LayerReport> times = timed ? m_engine->finishTiming() : std::vector<LayerReport>();
    // A step that was done twice has been timed twice.
    if (m_timeNextStep || !m_untoldStepDowns.empty())
        times.clear();
    markCached(times);
    for (Schedule& schedule : schedules)
        schedule.observe(Schedule::Unit::Step, step() - 1, verdict.loss);
    m_sum->add(verdict);
    emit(event::Step{.epoch = m_finishedEpochs + 1,
                     .samples = verdict.samples,
                     .loss = verdict.loss,
                     .accuracy = accuracyOf(verdict.heads),
                     .learningRate = m_engine->learningRate(),
                     .gradientNorm = verdict.gradientNorm,
                     .seconds = seconds(),
                     .placements = placementsOf(times)});
    m_recordedStep = step();
    stopIfFellBack();
}

void Run::reportDivergence()
{
    keepWeights();
    std::string layer;
    if (leads(m_ranks))
        failureOf([&] {
            layer = observer().firstToDiverge(m_standing.weights(), m_supply.batches.twin().of(step()), step());
        });
    const Message message =
        layer.empty()
            ? NL_TR("Training", "The loss or its gradient is no longer a finite number at step {step}, so "
                                "that step was not applied. Try a lower learning rate, or scale the data down.")
            : NL_TR("Training", "The loss or its gradient is no longer a finite number at step {step}, so "
                                "that step was not applied. {layer} was the first to give such a number. Try "
                                "a lower learning rate, or scale the data down.");
    throw Divergence(message.with("step", step() + 1).withName("layer", layer), layer);
}

/// Weights may be finite and still ruined. After one bad batch they are neither, and newer than the checkpoint's.
void Run::undoBlowUp(std::int64_t soundStep)
{
    constexpr double mostRise = 3;
    if (m_cache)
        dropCache();
    const Batch batch = m_supply.batchToLookAt();
    const auto lossWith = [&](const Weights& weights) {
        m_engine->load(weights);
        return m_engine->score(batch).loss;
    };
    const double last = lossWith(m_standing.weights());
    const double sound = lossWith(readCheckpoint(m_writer->folder().checkpointFile(soundStep)).tensors);
    if (!std::isfinite(sound) || last <= mostRise * std::abs(sound) + 1)
        return;
    m_standing.replaceWeights(*m_engine);
    m_options.tell(NL_TR("Training", "The last weights were ruined, so the run keeps those of step {step}.")
                       .with("step", soundStep));
}

/// False if it was stopped first.
bool Run::finishEpoch()
{
    keepWeights();
    const TrainingData& data = m_supply.data;
    std::optional<Scores> validation;
    if (data.validation) {
        validation = scoreDataset(*m_engine, isCached() ? m_cache->validation() : *data.validation, data.preprocessing,
                                  m_supply.batchSize, m_stop);
        if (!validation)
            return false;
    }
    const Scores training = m_sum->total();
    const double loss = validation.value_or(training).loss;
    if (!std::isfinite(loss) && step() >= m_course->totalSteps())
        m_options.tell(NL_TR("Training", "The last weights give no finite validation loss. Try a lower learning rate, "
                                         "or look for extreme values in the validation data."));
    m_standing.rate(loss, validation.has_value(), m_course->setting("early_stopping.min_change").number());
    for (Schedule& schedule : m_course->schedules)
        schedule.observe(Schedule::Unit::Epoch, m_finishedEpochs, loss);
    m_sum->clear();
    emit(event::Epoch{
        .epoch = ++m_finishedEpochs, .training = training, .validation = validation, .seconds = seconds()});
    stopIfFellBack();
    return true;
}

bool Run::isCheckpointDue() const
{
    // So that saving never takes more than about 2% of the time.
    constexpr int leastGapInCosts = 50;
    if (m_options.checkpointEvery)
        return step() % *m_options.checkpointEvery == 0;
    const Clock::duration gap = Clock::now() - m_saved;
    return gap >= leastGapInCosts * m_saveCost && (step() % m_stepsPerEpoch == 0 || gap >= 60s);
}

Checkpoint Run::checkpoint()
{
    m_standing.keepWeights(*m_engine);
    Checkpoint made{.tensors = m_engine->optimiserState(),
                    .state = Value::object({{"step", step()},
                                            {"epochs", m_finishedEpochs},
                                            {"steps_per_epoch", m_stepsPerEpoch},
                                            {"samples", m_supply.data.training.size()},
                                            {"validation_samples", m_supply.validationSamples()},
                                            {"seconds", seconds()},
                                            {"changes", m_changesMade},
                                            {"scores", m_sum->state()},
                                            {"schedules", m_course->scheduleStates()},
                                            {"optimizers", optimizerTypes(m_course->model(), m_engine->graph())}})};
    m_standing.addTo(made);
    return made;
}

/// One a step is enough: what has happened since at that step, a resumed run does again.
void Run::saveCheckpoint()
{
    if (m_savedStep == step() || m_recordedStep != step() || (m_writer && !m_writer->isWhole()))
        return;
    const Clock::time_point before = Clock::now();
    Checkpoint made;
    m_engine->settle([&] { made = m_writer ? checkpoint() : Checkpoint(); });
    if (!m_writer) {
        m_savedStep = step();
        return;
    }
    m_writer->save(std::move(made), m_course->setting("keep_checkpoints").integer());
    m_savedStep = step();
    m_standing.writeFiles(m_writer->folder());
    m_saved = Clock::now();
    m_saveCost = m_saved - before;
    emit(m_writer->eventOfCheckpoint(step()));
}

} // namespace netloom
