#include "window/Bars.h"

#include "diagnosis/Diagnosis.h"
#include "document/Document.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "window/Actions.h"
#include "worker/Machine.h"
#include "worker/Worker.h"

#include <QMenuBar>

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

using State = Worker::State;

constexpr TextStyle statusStyle = type::detail.in(&Theme::secondary);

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
    RichText(paceOf(worker), statusStyle).draw(painter, line.adjusted(stage.width() + 8, 0, 0, 0), Qt::AlignRight);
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

StatusBar::StatusBar(const Document& document, const Worker& worker, const Machine& machine)
    : m_document(document), m_worker(worker), m_machine(machine), m_line(row(new QWidget, {10, 0, 12, 0}, 12))
{
    setFixedHeight(25);
    QBoxLayout* frame = column(this);
    frame->addWidget(horizontalRule());
    m_line->parentWidget()->setFixedHeight(24);
    frame->addWidget(m_line->parentWidget());
    connect(&document, &Document::diagnosticsChanged, this, &StatusBar::refresh);
    connect(&worker, &Worker::stateChanged, this, &StatusBar::refresh);
    connect(&worker, &Worker::seatsChanged, this, &StatusBar::refresh);
    connect(&worker, &Worker::checkpointSaved, this, &StatusBar::refresh);
    connect(&machine, &Machine::changed, this, &StatusBar::refresh);
}

void StatusBar::setEditing(bool editing)
{
    m_editing = editing;
    refresh();
}

void StatusBar::refresh()
{
    const std::vector<Entry> shown = std::exchange(m_entries, {});
    if (m_editing)
        addProblems();
    addBackend();
    addRun();
    if (m_entries == shown)
        return;
    clearLayout(m_line);
    for (const Entry& entry : m_entries) {
        if (m_line->count() > 0 && !entry.attached)
            m_line->addWidget(verticalRule(12));
        auto* label = new Label(entry.text);
        if (entry.icon != Icon::None)
            label->setIcon(entry.icon, entry.iconInk);
        // In a narrow window only the long texts give way.
        label->setMinimumWidth(std::min(label->sizeHint().width(), 170));
        label->setMaximumWidth(entry.mostWidth);
        m_line->addWidget(label);
    }
    m_line->addStretch(1);
}

void StatusBar::addProblems()
{
    const int errors = countOf(m_document.diagnostics(), Severity::Error);
    const int warnings = countOf(m_document.diagnostics(), Severity::Warning);
    const auto addCount = [this](const Message& text, Severity severity) {
        m_entries.push_back({.text = RichText(text, type::strongDetail.in(severityInk(severity))),
                             .icon = severityIcon(severity),
                             .iconInk = severityInk(severity)});
    };
    if (errors > 0)
        addCount(NL_TR_N("StatusBar", "%n error(s)").counted(errors), Severity::Error);
    if (warnings > 0)
        addCount(NL_TR_N("StatusBar", "%n warning(s)").counted(warnings), Severity::Warning);
    if (errors + warnings == 0)
        m_entries.push_back(
            {.text = RichText(m_document.diagnostics().empty() ? tr("No problems") : tr("No errors"), statusStyle),
             .icon = Icon::Good,
             .iconInk = &Theme::good});
    const std::int64_t parameters = m_document.analysis().parameters();
    m_entries.push_back({.text = RichText(m_document.analysis().hasErrors()
                                              ? NL_TR_N("StatusBar", "%n parameter(s) so far").counted(parameters)
                                              : parameterCount(parameters),
                                          statusStyle)});
}

void StatusBar::addBackend()
{
    const Seating& seating = m_worker.seating();
    const BackendStatus* usual = m_machine.inUse();
    if (!usual && !m_machine.backends().empty())
        usual = &m_machine.backends().front();
    if (!usual && seating.backend().empty())
        return;
    const std::string& name = seating.backend().empty() ? usual->name : seating.backend();
    Message text = backendTitle(name);
    if (seating.ranks() > 1)
        text = NL_TR_N("StatusBar", "{backend} on %n rank(s)").counted(seating.ranks()).with("backend", text);
    else if (usual && usual->name == name && !m_machine.backends().front().available &&
             m_machine.choice() != BackendChoice::Cpu)
        text = NL_TR("StatusBar", "{backend}: {reason}")
                   .with("backend", text)
                   .with("reason", m_machine.backends().front().reason);
    m_entries.push_back(
        {.text = RichText(text, statusStyle), .icon = Icon::Chip, .iconInk = &Theme::secondary, .mostWidth = 520});

    const auto steppedDown = std::ranges::count_if(seating.seats(), &Seat::steppedDown);
    if (steppedDown > 0)
        m_entries.push_back({.text = RichText(NL_TR_N("StatusBar", "↓ %n layer(s) stepped down").counted(steppedDown),
                                              type::strongDetail.in(&Theme::warning)),
                             .attached = true});
}

void StatusBar::addRun()
{
    if (m_worker.state() == State::Idle)
        return;
    Message text = NL_TR("StatusBar", "Run in {folder}");
    if (m_worker.active() && m_worker.stored())
        text = NL_TR("StatusBar", "Following the run in {folder}");
    else if (m_worker.active())
        text = m_worker.lastCheckpoint() > 0 ? NL_TR("StatusBar", "Checkpoint saved at step {step} in {folder}")
                                                   .with("step", m_worker.lastCheckpoint())
                                             : NL_TR("StatusBar", "Saving the run in {folder}");
    else if (m_worker.end() && m_worker.end()->status == RunStatus::Finished)
        text = NL_TR("StatusBar", "Finished in {time}. Saved in {folder}");
    else if (m_worker.end())
        text = m_worker.end()->status == RunStatus::Stopped
                   ? NL_TR("StatusBar", "Stopped after {time}. Saved in {folder}")
                   : NL_TR("StatusBar", "Failed after {time}. Saved in {folder}");
    m_entries.push_back({.text = RichText(text.with("folder", shortPath(m_worker.folder()).toStdString())
                                              .with("time", durationText(m_worker.progress().seconds).toStdString()),
                                          statusStyle)});
}

Notice::Notice() : m_label(new Label({}, Label::Flow::Wrap)), m_offers(row(nullptr, {}, 8))
{
    setObjectName("notice");
    auto* dismiss = new Button(Icon::Close, tr("Dismiss"));
    connect(dismiss, &Button::clicked, this, &QWidget::hide);
    QBoxLayout* text = column(nullptr, {0, 4, 0, 5});
    text->addWidget(m_label);
    QBoxLayout* line = row(this, {12, 4, 8, 5}, 12);
    line->addLayout(text, 1);
    line->addLayout(m_offers);
    line->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Notice::offer(const Message& label, std::function<void()> remedy)
{
    auto* button = new Button(RichText(label, type::medium));
    button->setMinimumWidth(button->sizeHint().width());
    connect(button, &Button::clicked, this, [this, remedy = std::move(remedy)] {
        hide();
        remedy();
    });
    m_offers->addWidget(button, 0, Qt::AlignTop);
}

void Notice::present(const Message& message, bool isError)
{
    m_isError = isError;
    clearLayout(m_offers);
    m_label->setText(RichText(message));
    m_label->setIcon(isError ? Icon::Error : Icon::Note, isError ? &Theme::error : &Theme::accent);
    setAccessibleName(m_label->text());
    show();
    update();
}

void Notice::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), tint(m_isError ? &Theme::error : &Theme::accent, &Theme::panel));
    painter.fillRect(0, height() - 1, width(), 1, theme().divider);
}

} // namespace netloom::gui
