#include "window/RunCommands.h"

#include "analysis/SettingList.h"
#include "diagnosis/Diagnosis.h"
#include "document/Document.h"
#include "graph/Edits.h"
#include "review/DownloadDialog.h"
#include "review/ProbeDialog.h"
#include "review/RunIndex.h"
#include "review/SweepDialog.h"
#include "storage/RunFolder.h"
#include "theme/Questions.h"
#include "theme/Words.h"
#include "training/Course.h"
#include "training/RunRecord.h"
#include "training/Trainer.h"
#include "window/Actions.h"
#include "window/Notice.h"
#include "worker/ChangeWords.h"
#include "worker/Machine.h"
#include "worker/Worker.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QMenu>
#include <QUrl>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using State = Worker::State;

/// Each layer's path, by the ids of the uses around it and its own, which a rename leaves alone.
std::map<std::vector<std::int64_t>, std::string> pathsByIds(const Model& model)
{
    const Analysis analysis = analyse(model);
    std::map<std::vector<std::int64_t>, std::string> paths;
    for (const AnalysedLayer& layer : analysis.layers) {
        std::vector ids{std::int64_t(layer.source)};
        for (const Scope* scope = &analysis.scopes[layer.scope]; scope->use; scope = &analysis.scopes[scope->parent])
            ids.insert(ids.end(), {std::int64_t(scope->use->id), scope->repeat});
        paths[ids] = layer.path;
    }
    return paths;
}

std::map<std::string, std::string> formerPaths(const Model& now, const Model& trained)
{
    const auto before = pathsByIds(trained);
    std::map<std::string, std::string> paths;
    for (const auto& [ids, path] : pathsByIds(now))
        if (const auto former = before.find(ids); former != before.end() && former->second != path)
            paths[path] = former->second;
    return paths;
}

/// The open model with the run's changes before a step, except where it has been edited since the run began.
Model withRunsChanges(Model model, const Worker& worker, std::int64_t step)
{
    const Model begun = worker.model(0);
    const Model drawn = model;
    for (const SettingChange& change : RunRecord::of(RunFolder::open(worker.folder())).changes)
        failureOf([&] {
            if (change.step < step &&
                settingAt(drawn, change.key).first.value == settingAt(begun, change.key).first.value)
                model = setByPath(model, change.key, change.value);
        });
    return model;
}

} // namespace

RunCommands::RunCommands(const Actions& actions, Document& document, Worker& worker, Machine& machine, Notice& notice)
    : m_actions(actions), m_document(document), m_worker(worker), m_machine(machine), m_notice(notice)
{
    on(actions.train, [this] { trainOrPause(); });
    on(actions.step, [this] { m_worker.stepOnce(); });
    on(actions.stop, [this] { m_worker.stop(); });
    on(actions.goOn, [this] { goOn(std::nullopt); });
    on(actions.extend, [this] { extend(); });
    on(actions.saveCheckpoint, [this] { m_worker.saveCheckpoint(); });
    on(actions.branch, [this] { offerBranch(m_worker.lastCheckpoint()); });
    on(actions.showRunFolder, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(m_worker.folder()))); });
    for (const auto question : {ProbeDialog::Question::Rate, ProbeDialog::Question::Overfit})
        on(question == ProbeDialog::Question::Rate ? actions.findRate : actions.overfit, [this, question] {
            afterDownload([this, question] {
                (new ProbeDialog(m_notice.window(), m_document, question, m_machine.choice()))->show();
            });
        });
    on(actions.sweep, [this] {
        afterDownload([this] {
            if (!m_sweep || m_sweep->isHidden())
                m_sweep = new SweepDialog(m_notice.window(), m_document, m_machine);
            m_sweep->show();
            m_sweep->activateWindow();
        });
    });

    for (const auto signal : {&Document::modelChanged, &Document::diagnosticsChanged})
        connect(&document, signal, this, &RunCommands::update);
    for (const auto signal : {&Worker::stateChanged, &Worker::checkpointSaved})
        connect(&worker, signal, this, &RunCommands::update);
    connect(&worker, &Worker::failed, this, &RunCommands::showFailure);
    connect(&worker, &Worker::told, this, [this](const Message& note) { m_notice.showNote(note); });
    update();
}

void RunCommands::on(QAction* action, const std::function<void()>& response)
{
    connect(action, &QAction::triggered, this, [this, response] { m_notice.attempt(response); });
}

void RunCommands::afterDownload(const std::function<void()>& action)
{
    DownloadDialog::before(m_notice.window(), m_document, true, [this, action] { m_notice.attempt(action); });
}

void RunCommands::update()
{
    const State state = m_worker.state();
    const auto obstacle = trainingObstacle(m_document.model(), m_document.diagnostics());
    m_actions.train->setText(state == State::Running  ? tr("&Pause")
                             : state == State::Paused ? tr("&Resume")
                                                      : tr("&Train"));
    m_actions.train->setToolTip(obstacle && !m_worker.active() ? translated(obstacle->message) : QString());
    m_actions.train->setEnabled(m_worker.active() ? m_worker.steerable() : !obstacle);
    for (QAction* action : {m_actions.step, m_actions.stop, m_actions.saveCheckpoint})
        action->setEnabled(m_worker.steerable());
    for (QAction* action : {m_actions.findRate, m_actions.overfit, m_actions.sweep})
        action->setEnabled(!obstacle);
    const std::optional<event::End>& end = m_worker.end();
    const bool canGoOn = state == State::Ended && m_worker.progress().totalSteps > 0 && (!end || !end->diverged);
    m_actions.goOn->setEnabled(canGoOn && (!end || end->status != RunStatus::Finished));
    m_actions.extend->setEnabled(canGoOn || m_worker.steerable());
    m_actions.branch->setEnabled(m_worker.lastCheckpoint() > 0);
    m_actions.showRunFolder->setEnabled(state != State::Idle);
    m_actions.chartsMenu->setEnabled(state != State::Idle);
}

bool RunCommands::mayStopRun() const
{
    return !m_worker.steerable() || m_worker.stored() ||
           agrees(m_notice.window(), tr("Stop the training? The run saves a checkpoint, and can go on later."));
}

bool RunCommands::endSweep()
{
    return !m_sweep || m_sweep->isHidden() || m_sweep->close();
}

void RunCommands::start(const Model& model, TrainingOptions options)
{
    if (m_machine.choice() != BackendChoice::Auto)
        options.backend = m_machine.choice();
    options.ladder = m_ladder;
    m_notice.hide();
    m_worker.start(model, options);
}

void RunCommands::trainOrPause()
{
    if (m_worker.state() == State::Running)
        m_worker.pause();
    else if (m_worker.state() == State::Paused)
        m_worker.resume();
    else
        afterDownload([this] {
            start(m_document.model(),
                  {.folder = RunFolder::freePath(runsFolder(m_document.path()), m_document.stem())});
        });
}

void RunCommands::goOn(std::optional<std::int64_t> epochs)
{
    TrainingOptions options = optionsToResume(m_worker.folder());
    if (epochs)
        options.changes.push_back({.key = "training.epochs", .value = *epochs});
    start(RunFolder::open(options.folder).loadModel(), options);
}

void RunCommands::extend()
{
    constexpr int most = 1'000'000'000;
    const Progress progress = m_worker.progress();
    bool accepted = false;
    const int epochs = QInputDialog::getInt(m_notice.window(), tr("Extend the run"), tr("Epochs in all:"),
                                            int(std::min<std::int64_t>(2 * progress.epochs, most)),
                                            int(std::min<std::int64_t>(progress.epoch, most)), most, 1, &accepted);
    if (accepted && m_worker.active())
        m_worker.change({.key = "training.epochs", .value = epochs});
    else if (accepted)
        goOn(epochs);
}

void RunCommands::offerBranch(std::int64_t step)
{
    if (const auto obstacle = trainingObstacle(m_document.model(), m_document.diagnostics()))
        return m_notice.showError(obstacle->message);
    QString question = tr("Branch a new run from step %1, with the network as it is drawn now? Layers that still fit "
                          "keep their weights.")
                           .arg(numberText(step));
    if (m_worker.active() && !m_worker.stored())
        question += ' ' + tr("This run stops, and can go on later.");
    // Its next checkpoints would prune this one while the user reads.
    const bool waits = m_worker.state() == State::Running && !m_worker.stored();
    if (waits)
        m_worker.pause();
    if (agrees(m_notice.window(), question))
        m_notice.attempt([&] { branch(step, {}); });
    if (waits)
        m_worker.resume();
}

void RunCommands::branch(std::optional<std::int64_t> step, const Value& changes)
{
    const fs::path parent = m_worker.folder();
    const fs::path checkpoint = step ? RunFolder::open(parent).checkpointFile(*step) : fs::path();
    if (step && !fs::exists(checkpoint))
        throw Error(NL_TR("MainWindow", "That checkpoint has made room for a newer one. Choose another."));
    Model model = withRunsChanges(m_document.model(), m_worker, step.value_or(0));
    for (const auto& [key, value] : changes.members())
        model = setByPath(std::move(model), key, value);
    m_document.edit(model);
    const std::string stem = parent.filename().string() + (step ? "-from-" + std::to_string(*step) : "");
    start(model, {.folder = RunFolder::freePath(folderAround(parent), stem),
                  .parent = checkpoint,
                  .formerPaths = formerPaths(model, m_worker.model(0))});
}

void RunCommands::showFailure(const event::End& failure)
{
    m_notice.showError(failure.reason);
    if (failure.diverged) {
        const std::optional<std::int64_t> step = failure.soundStep;
        const double rate = saferRate(m_worker.model(step.value_or(0)), m_worker.model());
        const Message offer = step ? NL_TR("MainWindow", "Go back to step {step} with a rate of {rate}")
                                   : NL_TR("MainWindow", "Begin again with a rate of {rate}");
        m_notice.offer(
            offer.with("step", step.value_or(0)).with("rate", settingText(rate).toStdString()),
            [this, step, rate] { m_notice.attempt([&] { branch(step, Value::object({{rateKey, rate}})); }); });
        if (const Seat* seat = m_worker.seating().seatCalled(failure.layer); seat && m_document.graph().find(seat->id))
            m_document.reveal(seat->id);
    } else if (const auto size = failure.fittingBatchSize) {
        m_notice.offer(NL_TR("MainWindow", "Use a batch size of {size}").with("size", *size), [this, size] {
            m_document.edit(setByPath(m_document.model(), "training.batch_size", *size));
            m_document.reveal(Diagnostic{.attribute = "training.batch_size"});
        });
    } else if (lackedGpu()) {
        m_notice.offer(NL_TR("MainWindow", "Train on the CPU"), [this] {
            m_machine.choose(BackendChoice::Cpu);
            m_actions.train->trigger();
        });
    }
}

bool RunCommands::lackedGpu() const
{
    if (m_worker.stored() || !m_worker.seating().backend().empty())
        return false;
    // Before the start, the only fallback is the one that passes over the GPU.
    return !m_worker.seating().fallbacks().empty() || (m_machine.choice() == BackendChoice::Cuda && !m_machine.inUse());
}

} // namespace netloom::gui
