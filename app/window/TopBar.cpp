#include "window/TopBar.h"

#include "diagnosis/Diagnosis.h"
#include "document/Document.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "window/Actions.h"
#include "worker/Worker.h"

#include <QMenuBar>

namespace netloom::gui {

namespace {

using State = Worker::State;

Message stageOf(const Worker& worker)
{
    if (worker.state() == State::Stopping)
        return NL_TR("TopBar", "Stopping…");
    if (worker.progress().cachedShare < 1)
        return NL_TR("TopBar", "Running the frozen layers once…");
    if (worker.progress().step == 0)
        return NL_TR("TopBar", "Preparing…");
    return NL_TR("TopBar", "Epoch {epoch} of {epochs}")
        .with("epoch", worker.progress().epoch)
        .with("epochs", worker.progress().epochs);
}

Message paceOf(const Worker& worker)
{
    const Progress& progress = worker.progress();
    if (worker.state() == State::Paused)
        return NL_TR("TopBar", "Paused at step {step}").with("step", progress.step);
    if (!progress.samplesPerSecond || progress.cachedShare < 1)
        return {};
    const double rate = *progress.samplesPerSecond;
    return NL_TR("TopBar", "{rate} samples/s · {time} left")
        .with("rate", (rate < 100 ? measureText(rate) : numberText(qRound64(rate))).toStdString())
        .with("time", durationText(*progress.secondsLeft).toStdString());
}

void drawProgress(QPainter& painter, const QRectF& rect, const Worker& worker)
{
    const QRectF line(0, 0, rect.width(), 16);
    const RichText stage(stageOf(worker), type::strongDetail);
    stage.draw(painter, line);
    RichText(paceOf(worker), type::detail.in(&Theme::secondary))
        .draw(painter, line.adjusted(stage.width() + 8, 0, 0, 0), Qt::AlignRight);
    QRectF bar(0, 20, rect.width(), 4);
    drawBox(painter, bar, {.fill = theme().divider, .radius = 2});
    if (const Progress& progress = worker.progress(); progress.totalSteps > 0) {
        bar.setWidth(bar.width() * (progress.cachedShare < 1 ? progress.cachedShare
                                                             : double(progress.step) / double(progress.totalSteps)));
        drawBox(painter, bar, {.fill = theme().accent, .radius = 2});
    }
}

bool lacksData(const Diagnostic& obstacle, const Model& model)
{
    return obstacle.attribute == "data.train" && model.setting("data.train").isNull();
}

/// Short enough for the bar. The tool tip has the whole message.
Message obstacleText(const Diagnostic& obstacle, const Model& model)
{
    if (model.root.layers.empty())
        return NL_TR("TopBar", "Can’t train: there are no layers");
    if (obstacle.severity == Severity::Error && !obstacle.layer.empty())
        return NL_TR("TopBar", "Can’t train: {layer} has an error").withName("layer", obstacle.layer);
    if (obstacle.code == code::noLoss)
        return NL_TR("TopBar", "Can’t train: there is no loss");
    if (lacksData(obstacle, model))
        return NL_TR("TopBar", "Can’t train: there is no training data");
    return NL_TR("TopBar", "Can’t train. {reason}").with("reason", obstacle.message);
}

} // namespace

TopBar::TopBar(const Actions& actions, Document& document, const Worker& worker)
    : m_document(document), m_worker(worker), m_editing(new QWidget), m_title(new Label),
      m_obstacle(new Button(QString(), Button::Kind::Flat)),
      m_progress(
          new Picture([&worker](QPainter& painter, const QRectF& rect) { drawProgress(painter, rect, worker); })),
      m_train(new Button(QString(), Button::Kind::Primary)), m_step(new Button(Icon::Step, actions.step))
{
    setFixedHeight(41);
    actions.menuBar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_obstacle->setObjectName("obstacle");
    m_obstacle->setMaximumWidth(380);
    m_progress->setFixedSize(268, 26);
    m_train->setObjectName("train");
    m_train->follow(actions.train);
    auto* exporter = new Button(tr("Export"));
    exporter->setMenu(actions.exportMenu);

    QBoxLayout* line = row(m_editing, {8, 0, 0, 0}, 2);
    const auto addRule = [line](int before, int after) {
        line->addSpacing(before);
        line->addWidget(verticalRule(16));
        line->addSpacing(after);
    };
    addRule(0, 4);
    line->addWidget(new Button(Icon::Undo, actions.undo));
    line->addWidget(new Button(Icon::Redo, actions.redo));
    addRule(5, 11);
    line->addWidget(m_title, 1);
    line->addSpacing(12);
    line->addWidget(m_obstacle);
    line->addWidget(m_progress);
    // Once a run has ended, one of these two leads on.
    auto* goOn = new Button(tr("Go on"), Button::Kind::Flat);
    auto* extend = new Button(tr("Extend…"), Button::Kind::Flat);
    const auto showWayOn = [&actions, &worker, goOn, extend] {
        goOn->setVisible(actions.goOn->isEnabled());
        extend->setVisible(actions.extend->isEnabled() && !actions.goOn->isEnabled() && !worker.active());
    };
    for (const auto& [button, action] : {std::pair(goOn, actions.goOn), {extend, actions.extend}}) {
        button->follow(action);
        line->addWidget(button);
        connect(action, &QAction::enabledChanged, this, showWayOn);
    }
    connect(&worker, &Worker::stateChanged, this, showWayOn);
    line->addSpacing(8);
    line->addWidget(m_train);
    line->addSpacing(2);
    line->addWidget(m_step);
    line->addWidget(new Button(Icon::Stop, actions.stop));
    addRule(4, 8);
    line->addWidget(exporter);

    QBoxLayout* whole = row(nullptr, {4, 0, 12, 0});
    whole->addWidget(actions.menuBar, 0, Qt::AlignLeft | Qt::AlignVCenter);
    whole->addWidget(m_editing, 1);
    QBoxLayout* frame = column(this);
    frame->addLayout(whole, 1);
    frame->addWidget(horizontalRule());

    connect(m_obstacle, &Button::clicked, this, [this] {
        if (const auto obstacle = trainingObstacle(m_document.model(), m_document.diagnostics()))
            m_document.reveal(*obstacle);
    });
    connect(&document, &Document::modelChanged, this, &TopBar::showTitle);
    connect(&document, &Document::diagnosticsChanged, this, &TopBar::showRun);
    connect(&worker, &Worker::stateChanged, this, &TopBar::showRun);
    const auto showProgress = [this] {
        m_progress->setAccessibleName(translated(stageOf(m_worker)) + ", " + translated(paceOf(m_worker)));
        m_progress->update();
    };
    connect(&worker, &Worker::eventsArrived, this, showProgress);
    connect(&worker, &Worker::cacheGrew, this, showProgress);
}

void TopBar::setEditing(bool editing)
{
    m_editing->setVisible(editing);
}

void TopBar::showTitle()
{
    const QString title = qt(m_document.model().title());
    const QString file = pathText(m_document.path().filename());
    const QString name = file.isEmpty() ? qt(m_document.stem()) : file;
    QStringList notes;
    if (!file.isEmpty() && !title.isEmpty())
        notes.append(file);
    if (m_document.modified())
        notes.append(tr("not saved"));
    m_title->setText(RichText(title.isEmpty() ? name : title, type::heading) +
                     RichText("   " + notes.join(" · "), type::faded));
}

void TopBar::showRun()
{
    const auto obstacle = trainingObstacle(m_document.model(), m_document.diagnostics());
    m_obstacle->setVisible(obstacle && !m_worker.active());
    if (obstacle) {
        const bool mistake = obstacle->severity == Severity::Error && !lacksData(*obstacle, m_document.model());
        m_obstacle->setLabel(RichText(obstacleText(*obstacle, m_document.model()), type::secondary));
        m_obstacle->setGlyph(mistake ? Icon::Error : Icon::Note, mistake ? &Theme::error : &Theme::faded);
        m_obstacle->setToolTip(plainTip(translated(obstacle->message)));
    }
    m_progress->setVisible(m_worker.active());
    m_step->setVisible(m_worker.active());
    m_progress->update();
    const State state = m_worker.state();
    const QString label = state == State::Running ? tr("Pause") : state == State::Paused ? tr("Resume") : tr("Train");
    m_train->setLabel(RichText(label, type::medium));
    m_train->setGlyph(state == State::Running ? Icon::Pause : Icon::Play);
}

} // namespace netloom::gui
