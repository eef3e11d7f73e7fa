#include "training/Run.h"

#include "storage/ModelVocabulary.h"
#include "storage/ModelWeights.h"
#include "training/Setup.h"

#include <utility>

namespace netloom {
namespace {

Error editedModel()
{
    return Error(NL_TR(
        "Runs", "The run's model has been edited, and no longer fits its checkpoint. Branch a new run for that."));
}

} // namespace

Run::Run(Model model, OpGraph graph, Start start, const TrainingOptions& options, const EventSink& sink,
         CommandQueue& commands, const std::stop_token& stop)
    : m_model(std::move(model)), m_start(std::move(start)), m_options(options), m_sink(sink), m_commands(commands),
      m_stop(stop), m_ranks(options.ranks),
      m_ladder(options.ladder ? *options.ladder : openBackends(options.backend, options.threads, m_ranks)),
      m_supply(m_model, graph, stop), m_stepsPerEpoch(m_supply.batches.stepsPerEpoch())
{
    const std::optional<Checkpoint>& from = m_start.from.checkpoint;
    m_firstStep = m_recordedStep = m_savedStep = from ? from->state["step"].integer() : 0;
    if (options.resume)
        requireSameData();
    else if (from)
        m_model = withoutWeights(std::move(m_model));
    planChanges();
    if (m_changesMade > 0)
        graph = graphOf(*m_course);
    m_supply.refuseBatchOfOne(graph, m_course->totalSteps());
    makeEngine(std::move(graph));
    if (from)
        restore(*from);

    feedFrom(m_supply.data.training);
    m_placements = m_engine->prepare(m_batches->of(step()).front(), Mode::Train);
    m_isCacheDue = startToCache(m_engine->graph()).has_value();
    if (!m_isCacheDue)
        keepOnDevice(m_supply.data.training);
}

void Run::requireSameData() const
{
    const std::optional<Checkpoint>& from = m_start.from.checkpoint;
    if (m_start.folder->loadPreprocessing().feeds != m_supply.data.preprocessing.feeds ||
        (from && (from->state["samples"].integer() != m_supply.data.training.size() ||
                  from->state["validation_samples"].integer() != m_supply.validationSamples())))
        throw Error(NL_TR("Runs", "The data has changed since the run began, or is split another way, so it cannot go "
                                  "on as the same run. Bring that back, or branch a new run."));
}

void Run::planChanges()
{
    RunRecord& record = m_start.record;
    const Value state = m_start.from.checkpoint ? m_start.from.checkpoint->state : Value();
    if (!m_options.resume) {
        const Course byEpochs(m_model, {}, m_stepsPerEpoch);
        record.steps = m_options.steps && m_options.limitEpochs ? std::min(*m_options.steps, byEpochs.totalSteps())
                                                                : m_options.steps;
        if (!m_options.steps && !m_options.limitEpochs && m_start.parentSteps > m_firstStep)
            record.steps = m_start.parentSteps;
        const bool isAtEnd = m_firstStep > 0 && record.steps.value_or(byEpochs.totalSteps()) <= m_firstStep;
        if (isAtEnd && (m_options.steps || m_options.limitEpochs))
            throw Error(NL_TR("Runs", "The checkpoint is at step {step} already. Steps and epochs are totals, so a "
                                      "branch needs more than that.")
                            .with("step", m_firstStep));
        if (isAtEnd)
            m_model.root.properties.setAt("training.epochs",
                                          m_firstStep / m_stepsPerEpoch + byEpochs.setting("epochs").integer());
    }
    m_course.emplace(m_model, record.steps, m_stepsPerEpoch);
    const auto madeBefore = std::size_t(m_options.resume ? state["changes"].integer() : 0);
    if (madeBefore > record.changes.size())
        throw Error(NL_TR("Runs", "{file} is damaged: its \"{key}\" is wrong.")
                        .with("file", m_start.folder->recordFile().string())
                        .with("key", "changes"));
    while (m_changesMade < madeBefore)
        m_course = m_course->changed(record.changes[m_changesMade++]);
    m_course->restoreSchedules(state["schedules"]);

    const auto add = [&](const SettingChange& change) {
        const auto setsLimit = [](const SettingChange& coming) { return isLimit(coming.key); };
        // A script may give the same length each time that it resumes.
        const bool isIdle = isLimit(change.key) && m_course->changed(change).totalSteps() == m_course->totalSteps() &&
                            std::ranges::none_of(std::span(record.changes).subspan(m_changesMade), setsLimit);
        if (isIdle)
            return;
        record.add(change, m_changesMade, m_firstStep);
        m_isExtended |= m_options.resume && isLimit(change.key) && change.step <= m_firstStep;
    };
    std::ranges::for_each(m_options.changes, add);
    if (m_options.resume && m_options.steps) {
        std::int64_t steps = *m_options.steps;
        for (const SettingChange& change : m_options.changes)
            if (isLimit(change.key) && m_options.limitEpochs)
                steps = std::min(steps, m_course->changed(change).totalSteps());
        add({.key = stepsKey, .value = steps});
    }
    // A change that will be refused must not wait for its step to say so.
    Course ahead = *m_course;
    for (const SettingChange& change : std::span(record.changes).subspan(m_changesMade))
        ahead = ahead.changed(change);
}

void Run::makeEngine(OpGraph graph)
{
    const std::optional<Checkpoint>& from = m_start.from.checkpoint;
    Weights start;
    if (from) {
        const auto refuse = [](const Message&) { throw editedModel(); };
        start = inherited(*from, m_course->model(), graph, m_options.formerPaths,
                          m_options.resume ? Teller(refuse) : m_options.tell);
    } else {
        start = startingWeights(m_model, graph);
    }
    if (m_ranks)
        requireAgreement(start);
    EngineOptions options = engineOptions(m_course->model(), m_ladder.backends);
    options.ranks = m_ranks;
    options.onStepDown = [this](const StepDown& stepDown) { onStepDown(stepDown); };
    options.batchesOfStep = [this](std::int64_t of) { return m_replayedBatches->of(of, m_engine->keptFeeds()); };
    options.snapshotInterval = m_options.snapshotInterval;
    m_engine.emplace(std::move(graph), std::move(options), std::exchange(start, {}));
    m_engine->load({}, m_firstStep);
    if (leads(m_ranks))
        m_standing.keepWeights(*m_engine);
    m_sum.emplace(m_engine->graph(), m_supply.data.preprocessing);
}

void Run::restore(const Checkpoint& checkpoint)
{
    const Value& state = checkpoint.state;
    const bool hasSameEpochs = state["steps_per_epoch"].integer() == m_stepsPerEpoch;
    if (m_options.resume && !hasSameEpochs)
        throw editedModel();
    m_finishedEpochs = m_options.resume ? state["epochs"].integer() : step() / m_stepsPerEpoch;
    if (hasSameEpochs && m_finishedEpochs == state["epochs"].integer())
        m_sum->restore(state["scores"]);
    if (m_options.resume) {
        m_standing.restore(checkpoint);
        m_secondsBefore = state["seconds"].number();
    }
}

void Run::openFolder()
{
    std::optional<Checkpoint> from = std::exchange(m_start.from.checkpoint, std::nullopt);
    const RunFolder folder =
        m_start.folder ? *m_start.folder : RunFolder::create(m_options.folder, m_options.overwrite);
    m_start.record.save(folder);
    if (m_options.resume) {
        for (const std::int64_t damaged : m_start.from.damaged)
            folder.setAside(damaged);
        if (m_model.setting("data") != folder.loadModel().setting("data"))
            folder.saveModel(m_model);
        if (std::error_code absent; from && std::int64_t(std::filesystem::file_size(folder.eventsFile(), absent)) <
                                                from->state["log_bytes"].integer())
            m_options.tell(
                NL_TR("Runs", "{file} has lost events from before step {step}. The run goes on without them.")
                    .with("file", folder.eventsFile().string())
                    .with("step", step()));
        m_writer.emplace(folder, from ? from->state : Value());
        if (from && RunWriter::wasLogged(from->state))
            m_writer->append({.step = step(), .what = m_writer->eventOfCheckpoint(step())});
        return;
    }
    folder.savePreprocessing(m_supply.data.preprocessing);
    m_writer.emplace(folder, Value());
    // With this, a branch can be resumed when its parent is gone.
    if (from)
        m_writer->save(checkpoint(), 1);
    folder.saveModel(m_model);
}

void Run::announce()
{
    const std::string backend = m_ladder.backends.front()->name();
    if (m_ladder.skipped)
        onStepDown({.from = m_ladder.skipped->name, .to = backend, .reason = m_ladder.skipped->reason});
    shareNews({});
    stopIfFellBack();
    // The start tells the new length of a run that is extended.
    while (m_isExtended && isChangeDue() && isLimit(m_start.record.changes[m_changesMade].key)) {
        const std::int64_t before = m_course->totalSteps();
        m_course = m_course->changed(m_start.record.changes[m_changesMade++]);
        if (m_course->totalSteps() != before)
            m_standing.forgive();
    }
    m_isCacheDue = startToCache(m_engine->graph()).has_value();
    if (m_isExtended && m_course->totalSteps() < step())
        m_options.tell(
            NL_TR("Runs", "The run is at step {step} already. Steps and epochs are totals.").with("step", step()));
    const TrainingData& data = m_supply.data;
    emit(event::Start{.ranks = m_ranks ? m_ranks->count() : 1,
                      .backend = backend,
                      .totalSteps = m_course->totalSteps(),
                      .stepsPerEpoch = m_stepsPerEpoch,
                      .trainingSamples = data.training.size(),
                      .validationSamples = m_supply.validationSamples(),
                      .placements = placementsOf(m_placements)});
    for (const StepDown& stepDown : m_earlyStepDowns)
        onStepDown(stepDown);
    shareNews({});
    stopIfFellBack();
}

} // namespace netloom
