#include "training/Trainer.h"

#include "diagnosis/Diagnosis.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"
#include "storage/ModelWeights.h"
#include "storage/RunFolder.h"
#include "training/Schedule.h"
#include "training/Scoring.h"
#include "training/Setup.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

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
          m_samplesPerStep(m_batchSize * setting("accumulate").integer()),
          m_stepsPerEpoch((m_data.training.size() + m_samplesPerStep - 1) / m_samplesPerStep),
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
        m_engine.emplace(std::move(graph), std::move(engine));
        m_engine->load(start);
        keepWeights();

        m_placements = m_engine->prepare(batchesOf(std::span(orderOf(0)).first(m_batchSize)).front(), Mode::Train);
    }

    event::End execute()
    {
        // A run that is bound to stop before its first step must not cost an earlier one.
        const bool doomed = !m_options.allowFallback && (m_ladder.skipped || !m_earlyStepDowns.empty());
        if (!doomed || !RunFolder::isRun(m_options.folder)) {
            m_folder = RunFolder::create(m_options.folder, m_options.overwrite);
            m_folder->saveModel(m_model);
            m_folder->savePreprocessing(m_data.preprocessing);
            m_log.emplace(m_folder->eventsFile());
        }
        m_begun = true;

        event::End end;
        const auto attempt = [&](const auto& action) {
            if (auto failure = failureOf(action); failure && end.status != RunStatus::Failed)
                end = {.status = RunStatus::Failed, .reason = std::move(*failure)};
        };
        attempt([&] {
            start();
            end.status = trainAll();
        });
        if (end.status != RunStatus::Failed || m_engine->step() > 0) {
            attempt([&] { keepWeights(); });
            attempt([&] { saveWeights(); });
        }
        if (m_log)
            attempt([&] { m_log->append({.step = m_engine->step(), .what = end}); });
        m_sink({.step = m_engine->step(), .what = end});
        return end;
    }

private:
    const Value& setting(const std::string& key) const { return modelSettings(m_model)["training." + key]; }

    template <class Action>
    static std::optional<Message> failureOf(const Action& action)
    {
        try {
            action();
            return {};
        } catch (const Error& error) {
            return error.message();
        } catch (const std::bad_alloc&) {
            return NL_TR("Training", "The machine ran out of memory.");
        } catch (const std::exception& error) {
            return NL_TR("Training", "Netloom met a fault of its own: {cause}.").with("cause", error.what());
        }
    }

    void refuseBatchOfOne(const OpGraph& graph) const
    {
        const bool lastIsSingle = m_data.training.size() % m_batchSize == 1 && m_totalSteps >= m_stepsPerEpoch;
        if (const LayerIndex layer = graph.normOverBatchAlone(); layer != none && (m_batchSize == 1 || lastIsSingle))
            throw Error(
                batchOfOneMessage(m_data.training.size(), m_batchSize).withName("layer", graph.layerPaths[layer]));
    }

    const std::vector<std::int64_t>& orderOf(std::int64_t epoch)
    {
        if (setting("shuffle").flag()) {
            m_order = Draws(setting("seed").integer()).under("order").under(epoch).permutation(m_data.training.size());
        } else {
            m_order.resize(m_data.training.size());
            std::iota(m_order.begin(), m_order.end(), 0);
        }
        return m_order;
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
        emit(event::Fallback{.layer = step.layer, .from = step.from, .to = step.to, .reason = step.reason});
        if (!m_options.allowFallback)
            throw Error(NL_TR("Training", "The run stopped because fallbacks are turned off. {reason}")
                            .with("reason", step.reason));
    }

    void start()
    {
        const std::string backend = m_ladder.backends.front()->name();
        if (m_ladder.skipped)
            onStepDown({.from = m_ladder.skipped->name, .to = backend, .reason = m_ladder.skipped->reason});
        event::Start start{.backend = backend,
                           .totalSteps = m_totalSteps,
                           .stepsPerEpoch = m_stepsPerEpoch,
                           .trainingSamples = m_data.training.size(),
                           .validationSamples = m_data.validation ? m_data.validation->size() : 0};
        for (const LayerReport& placed : m_placements)
            start.placements.push_back({.layer = placed.layer, .backend = placed.backend, .kernel = placed.kernel});
        emit(std::move(start));
        for (const StepDown& step : m_earlyStepDowns)
            onStepDown(step);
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
            for (std::span left(orderOf(epoch)); !left.empty() && m_engine->step() < m_totalSteps;) {
                if (!mayGoOn())
                    return RunStatus::Stopped;
                const std::span samples = left.first(std::min<std::size_t>(m_samplesPerStep, left.size()));
                sum.add(trainStep(epoch, samples), std::ssize(samples));
                left = left.subspan(samples.size());
            }
            if (!finishEpoch(epoch, sum.total()))
                return RunStatus::Stopped;
        }
        return RunStatus::Finished;
    }

    std::span<const Batch> batchesOf(std::span<const std::int64_t> samples)
    {
        const std::size_t count = (samples.size() + m_batchSize - 1) / m_batchSize;
        m_batches.resize(std::max(m_batches.size(), count));
        for (Batch& batch : std::span(m_batches).first(count)) {
            m_data.training.fill(batch, samples.first(std::min<std::size_t>(m_batchSize, samples.size())));
            samples = samples.subspan(batch.samples);
        }
        return std::span(m_batches).first(count);
    }

    const Verdict& trainStep(std::int64_t epoch, std::span<const std::int64_t> samples)
    {
        for (int rule = 0; rule < std::ssize(m_schedules); ++rule)
            m_engine->setLearningRate(rule, m_schedules[rule].rateAt(m_engine->step()));
        const Verdict& verdict = m_engine->compute(batchesOf(samples));
        if (!verdict.finite) {
            keepWeights();
            throw Error(NL_TR("Training",
                              "The loss or its gradient is no longer a finite number at step {step}, so that "
                              "step was not applied. Try a lower learning rate, or scale the data down.")
                            .with("step", m_engine->step() + 1));
        }
        m_engine->commit();
        for (Schedule& schedule : m_schedules)
            schedule.observe(Schedule::Unit::Step, m_engine->step() - 1, verdict.loss);
        emit(event::Step{.epoch = epoch + 1,
                         .samples = std::ssize(samples),
                         .loss = verdict.loss,
                         .accuracy = accuracyOf(verdict.heads),
                         .learningRate = m_engine->learningRate(),
                         .gradientNorm = verdict.gradientNorm,
                         .seconds = seconds()});
        return verdict;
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

    const Model& m_model;
    const TrainingOptions& m_options;
    const EventSink& m_sink;
    CommandQueue& m_commands;
    std::stop_token m_stop;
    Ladder m_ladder;
    TrainingData m_data;
    std::int64_t m_batchSize;
    std::int64_t m_samplesPerStep;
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

    std::vector<std::int64_t> m_order;
    std::vector<Batch> m_batches;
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
