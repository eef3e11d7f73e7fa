#pragma once

#include "devices/Devices.h"
#include "storage/Events.h"

#include <QCoreApplication>
#include <QPointer>

#include <filesystem>

class QAction;

namespace netloom {
struct Model;
struct TrainingOptions;
} // namespace netloom

namespace netloom::gui {

struct Actions;
class Document;
class Machine;
class Notice;
class SweepDialog;
class Worker;

/// Says what the commands of the Run menu do, enables those that apply, and offers a way on after a failure.
class RunCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RunCommands)

public:
    RunCommands(const Actions& actions, Document& document, Worker& worker, Machine& machine, Notice& notice);

    /// Back ends for every later run, instead of those that this machine has.
    void useBackends(Ladder ladder) { m_ladder = std::move(ladder); }
    /// Asks first. The new run trains the network as it is drawn now.
    void offerBranch(std::int64_t step);
    /// False if the user would rather keep the window's own run going.
    bool mayStopRun() const;
    /// Closes the sweep's dialog. False if the user would rather keep its sweep going.
    bool endSweep();

private:
    void on(QAction* action, const std::function<void()>& response);
    void afterDownload(const std::function<void()>& action);
    void update();
    void start(const Model& model, TrainingOptions options);
    void trainOrPause();
    void goOn(std::optional<std::int64_t> epochs);
    void extend();
    /// With no step, it begins afresh. `changes` are made to the open model first.
    void branch(std::optional<std::int64_t> step, const Value& changes);
    void showFailure(const event::End& failure);
    /// Whether the run ended at once because it may not go on without the GPU.
    bool lackedGpu() const;

    const Actions& m_actions;
    Document& m_document;
    Worker& m_worker;
    Machine& m_machine;
    Notice& m_notice;
    std::optional<Ladder> m_ladder;
    QPointer<SweepDialog> m_sweep;
};

} // namespace netloom::gui
