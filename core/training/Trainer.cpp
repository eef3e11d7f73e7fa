#include "training/Trainer.h"

#include "analysis/LearningRules.h"
#include "diagnosis/Diagnosis.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"
#include "storage/ModelWeights.h"
#include "storage/RunFolder.h"
#include "training/Schedule.h"
#include "training/Scoring.h"
#include "training/Setup.h"
#include "training/StepBatches.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace netloom {
namespace {

using Clock = std::chrono::steady_clock;

/// Short epochs would otherwise spend most of their time waiting for the disk.
constexpr std::chrono::seconds leastSaveGap(5);

class Run {
public:
    /// Does all that can fail for a fault of the model or data, and writes nothing.
    Run(const Model& model, OpGraph graph, const TrainingOptions& options, const EventSink& sink,
        CommandQueue& commands, const std::stop_token& stop)
        : m_model(model), m_options(options), m_sink(sink), m_commands(commands), m_stop(stop),
          m_ladder(options.ladder ? *options.ladder : openBackends(options.backend, options.threads)),
          m_data(loadTrainingData(model, graph, stop)),
          m_batchSize(std::min(setting("batch_size").integer(), m_data.training.size())),
          m_batches(m_data.training,
                    {.batchSize = m_batchSize,
                     .parts = setting("accumulate").integer(),
                     .shuffle = setting("shuffle").flag(),
                     .seed = std::uint64_t(setting("seed").integer())},
                    Augmenter(graph.feedList(), dataRequest(model, "train").augmentation, setting("seed").integer())),
          m_replayedBatches(m_batches.twin()), m_stepsPerEpoch(m_batches.stepsPerEpoch()),
          m_totalSteps(setting("epochs").integer() * m_stepsPerEpoch)
    {
        if (options.steps)
            m_totalSteps = options.limitEpochs ? std::min(*options.steps, m_totalSteps) : *options.steps;
        applyClassNames(graph, model, m_data.preprocessing);
        refuseBatchOfOne(graph);
        checkSlicedIndices(graph, m_data.training);
        if (m_data.validation)
            checkSlicedIndices(graph, *m_data.validation);
        for (const RuleSettings& rule : rulesOf(model))
            m_schedules.emplace_back(rule.schedule, rule.optimizer["learning_rate"].number(), m_stepsPerEpoch,
                                     m_totalSteps);

        const std::filesystem::path weights = weightsFile(model);
        const Weights start = weights.empty() ? Weights() : loadWeights(weights, graph.parameters);
        EngineOptions engine = engineOptions(model, m_ladder.backends);
        engine.onStepDown = [this](const StepDown& step) { onStepDown(step); };
        engine.batchesOfStep = [this](std::int64_t step) { return m_replayedBatches.of(step, m_engine->keptFeeds()); };
        engine.snapshotInterval = options.snapshotInterval;
        m_engine.emplace(std::move(graph), std::move(engine));
        m_engine->load(start);
        keepWeights();

        m_placements = m_engine->prepare(m_batches.of(0).front(), Mode::Train);
        // In a single pass each sample goes up once anyway, and the steps hide that.
        if (m_totalSteps > m_stepsPerEpoch && m_batches.repeatsSamples())
            m_engine->keep({.samples = m_data.training.size(),
                            .batchSize = m_batchSize,
                            .fill = std::bind_front(&Dataset::fill, &m_data.training)});
    }

    event::End execute()
    {
        // A run that is bound to stop before its first step must not cost an earlier one.
        const bool doomed = !mayFallBack() && (m_ladder.skipped || !m_earlyStepDowns.empty());
        if (!doomed || !RunFolder::isRun(m_options.folder)) {
            m_folder = RunFolder::create(m_options.folder, m_options.overwrite);
            m_folder->saveModel(m_model);
            m_folder->savePreprocessing(m_data.preprocessing);
            m_log.emplace(m_folder->eventsFile());
        }
        m_begun = true;

        event::End end;
        const auto attempt = [&](const auto& action) {
            if (auto failed = failureOf(action); failed && end.status != RunStatus::Failed)
                end = std::move(*failed);
        };
        attempt([&] {
            start();
            end.status = trainAll();
        });
        if (end.status != RunStatus::Failed || m_engine->step() > 0) {
            attempt([&] { keepWeights(); });
            attempt([&] { saveWeights(); });
            if (m_outOfDeviceMemory)
                attempt([&] { saveCheckpoint(); });
        }
        if (m_log)
            attempt([&] { m_log->append({.step = m_engine->step(), .what = end}); });
        m_sink({.step = m_engine->step(), .what = end});
        return end;
    }

private:
    const Value& setting(const std::string& key) const { return modelSettings(m_model)["training." + key]; }

    bool mayFallBack() const { return m_options.allowFallback && setting("fallback").flag(); }

    template <class Action>
    std::optional<event::End> failureOf(const Action& action)
    {
        event::End end{.status = RunStatus::Failed};
        try {
            action();
            return {};
        } catch (const OutOfDeviceMemory& error) {
            m_outOfDeviceMemory = true;
            end.reason = error.message();
            if (error.fittingSamples > 0)
                end.fittingBatchSize = error.fittingSamples;
        } catch (const Error& error) {
            end.reason = error.message();
        } catch (const std::bad_alloc&) {
            end.reason = NL_TR("Training", "The machine ran out of memory.");
        } catch (const std::exception& error) {
            end.reason = NL_TR("Training", "Netloom met a fault of its own: {cause}.").with("cause", error.what());
        }
        return end;
    }

    void refuseBatchOfOne(const OpGraph& graph) const
    {
        const bool lastIsSingle = m_data.training.size() % m_batchSize == 1 && m_totalSteps >= m_stepsPerEpoch;
        if (const LayerIndex layer = graph.normOverBatchAlone(); layer != none && (m_batchSize == 1 || lastIsSingle))
            throw Error(
                batchOfOneMessage(m_data.training.size(), m_batchSize).withName("layer", graph.layerPaths[layer]));
    }

    void emit(decltype(Event::what) what)
    {
        const Event event{.step = m_engine->step(), .what = std::move(what)};
        if (m_log)
            m_log->append(event);
        m_sink(event);
    }

    void onStepDown(const StepDown& step)
    {
        if (!m_begun) {
            m_earlyStepDowns.push_back(step);
            return;
        }
        emit(step);
        m_timeNextStep = true;
        if (!mayFallBack() && m_forbiddenFallback.empty())
            m_forbiddenFallback = step.reason;
    }

    /// The engine recovers before it tells of a fault, so stopping here still keeps every finished step.
    void stopIfFellBack() const
    {
        if (!m_forbiddenFallback.empty())
            throw Error(NL_TR("Training", "The run stopped because fallbacks are turned off. {reason}")
                            .with("reason", m_forbiddenFallback));
    }

    static std::vector<event::Placement> placementsOf(std::span<const LayerReport> reports)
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

    void start()
    {
        const std::string backend = m_ladder.backends.front()->name();
        if (m_ladder.skipped)
            onStepDown({.from = m_ladder.skipped->name, .to = backend, .reason = m_ladder.skipped->reason});
        stopIfFellBack();
        emit(event::Start{.backend = backend,
                          .totalSteps = m_totalSteps,
                          .stepsPerEpoch = m_stepsPerEpoch,
                          .trainingSamples = m_data.training.size(),
                          .validationSamples = m_data.validation ? m_data.validation->size() : 0,
                          .placements = placementsOf(m_placements)});
        for (const StepDown& step : m_earlyStepDowns)
            onStepDown(step);
        stopIfFellBack();
        m_started = m_saved = Clock::now();
    }

    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_started).count(); }

    /// Obeys the commands that wait, and holds here while paused. False once the run should stop.
    bool mayGoOn()
    {
        std::optional<Command> command = m_commands.poll();
        while (command) {
            const Clock::time_point before = Clock::now();
            command = *command == Command::Pause ? m_commands.wait(m_stop) : m_commands.poll();
            m_started += Clock::now() - before;
        }
        return !m_stop.stop_requested();
    }

    RunStatus trainAll()
    {
        for (std::int64_t epoch = 0; m_engine->step() < m_totalSteps; ++epoch) {
            ScoreSum sum(m_engine->graph(), m_data.preprocessing);
            while (m_engine->step() < std::min((epoch + 1) * m_stepsPerEpoch, m_totalSteps)) {
                if (!mayGoOn())
                    return RunStatus::Stopped;
                trainStep(epoch, sum);
            }
            if (!finishEpoch(epoch, sum.total()))
                return RunStatus::Stopped;
        }
        return RunStatus::Finished;
    }

    void trainStep(std::int64_t epoch, ScoreSum& sum)
    {
        for (int rule = 0; rule < std::ssize(m_schedules); ++rule)
            m_engine->setLearningRate(rule, m_schedules[rule].rateAt(m_engine->step()));
        const std::span batches = m_batches.of(m_engine->step(), m_engine->keptFeeds());
        std::int64_t samples = 0;
        for (const Batch& batch : batches)
            samples += batch.samples;
        // The first step also pays for loading code, so its times would mislead.
        const bool timed = std::exchange(m_timeNextStep, false) ? m_engine->step() > 0 : m_engine->step() == 1;
        if (timed)
            m_engine->startTiming();
        std::function<const Batch&()> next;
        if (m_engine->step() + 1 < m_totalSteps)
            next = [this]() -> const Batch& {
                return m_batches.of(m_engine->step() + 1, m_engine->keptFeeds()).front();
            };
        const Verdict& verdict = m_engine->compute(batches, next);
        stopIfFellBack();
        if (!verdict.finite) {
            keepWeights();
            throw Error(NL_TR("Training",
                              "The loss or its gradient is no longer a finite number at step {step}, so that "
                              "step was not applied. Try a lower learning rate, or scale the data down.")
                            .with("step", m_engine->step() + 1));
        }
        m_engine->commit();
        std::vector<LayerReport> times = timed ? m_engine->finishTiming() : std::vector<LayerReport>();
        // A step that was done twice has been timed twice.
        if (m_timeNextStep)
            times.clear();
        for (Schedule& schedule : m_schedules)
            schedule.observe(Schedule::Unit::Step, m_engine->step() - 1, verdict.loss);
        emit(event::Step{.epoch = epoch + 1,
                         .samples = samples,
                         .loss = verdict.loss,
                         .accuracy = accuracyOf(verdict.heads),
                         .learningRate = m_engine->learningRate(),
                         .gradientNorm = verdict.gradientNorm,
                         .seconds = seconds(),
                         .placements = placementsOf(times)});
        sum.add(verdict, samples);
        stopIfFellBack();
    }

    bool finishEpoch(std::int64_t epoch, const Scores& training)
    {
        keepWeights();
        std::optional<Scores> validation;
        if (m_data.validation) {
            validation = scoreDataset(*m_engine, *m_data.validation, m_data.preprocessing, m_batchSize, m_stop);
            if (!validation)
                return false;
            if (validation->loss < m_bestLoss) {
                m_bestLoss = validation->loss;
                m_unsavedBest = m_kept;
            }
        }
        for (Schedule& schedule : m_schedules)
            schedule.observe(Schedule::Unit::Epoch, epoch, validation.value_or(training).loss);
        emit(event::Epoch{.epoch = epoch + 1, .training = training, .validation = validation, .seconds = seconds()});
        if (Clock::now() - m_saved >= leastSaveGap && m_engine->step() < m_totalSteps)
            saveWeights();
        stopIfFellBack();
        return true;
    }

    /// An update can overflow although its gradient was finite, so weights are looked at before they are trusted.
    void keepWeights()
    {
        if (m_keptStep == m_engine->step())
            return;
        Weights weights = m_engine->weights();
        const auto isFinite = [](const Weights::value_type& entry) {
            return entry.second.type() != DataType::Float32 ||
                   std::ranges::all_of(entry.second.values<float>(), [](float value) { return std::isfinite(value); });
        };
        if (!std::ranges::all_of(weights, isFinite))
            throw Error(NL_TR("Training",
                              "The weights are no longer finite numbers after step {step}, so the run keeps those "
                              "of step {kept}. Try a lower learning rate, or scale the data down.")
                            .with("step", m_engine->step())
                            .with("kept", m_keptStep));
        m_kept = std::move(weights);
        m_keptStep = m_engine->step();
    }

    /// Until some weights have a validation loss, the last ones count as the best.
    void saveWeights()
    {
        writeWeights(m_folder->lastWeightsFile(), m_kept);
        if (m_unsavedBest || std::isinf(m_bestLoss))
            writeWeights(m_folder->bestWeightsFile(), m_unsavedBest ? *m_unsavedBest : m_kept);
        m_unsavedBest.reset();
        m_saved = Clock::now();
    }

    void saveCheckpoint()
    {
        Weights state = m_engine->optimiserState();
        state.merge(m_engine->weights());
        emit(event::Checkpoint{.file = m_folder->saveCheckpoint(m_engine->step(), state).string()});
    }

    const Model& m_model;
    const TrainingOptions& m_options;
    const EventSink& m_sink;
    CommandQueue& m_commands;
    std::stop_token m_stop;
    Ladder m_ladder;
    TrainingData m_data;
    std::int64_t m_batchSize;
    StepBatches m_batches;
    StepBatches m_replayedBatches;
    std::int64_t m_stepsPerEpoch;
    std::int64_t m_totalSteps;
    /// One for each of the engine's rules.
    std::vector<Schedule> m_schedules;

    std::optional<Engine> m_engine;
    std::vector<LayerReport> m_placements;
    /// From planning, before the run had begun.
    std::vector<StepDown> m_earlyStepDowns;
    bool m_begun = false;
    std::optional<RunFolder> m_folder;
    std::optional<EventLog> m_log;

    bool m_timeNextStep = false;
    /// The reason of the first fallback in a run that allows none.
    Message m_forbiddenFallback;
    bool m_outOfDeviceMemory = false;
    /// The last weights known to be sound.
    Weights m_kept;
    std::int64_t m_keptStep = -1;
    double m_bestLoss = INFINITY;
    std::optional<Weights> m_unsavedBest;
    Clock::time_point m_started;
    Clock::time_point m_saved;
};

} // namespace

event::End train(const Model& model, const TrainingOptions& options, const EventSink& sink, CommandQueue& commands,
                 const std::stop_token& stop)
{
    OpGraph graph = lowerWithLoss(model);
    if (const auto obstacle = trainingObstacle(model, {}))
        throw errorFor(*obstacle);
    RunFolder::checkFree(options.folder, options.overwrite);
    return Run(model, std::move(graph), options, sink, commands, stop).execute();
}

} // namespace netloom
