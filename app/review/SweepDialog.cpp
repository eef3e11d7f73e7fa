#include "review/SweepDialog.h"

#include "document/Document.h"
#include "graph/Edits.h"
#include "panels/TextTable.h"
#include "review/SweepForm.h"
#include "storage/RunFolder.h"
#include "theme/Questions.h"
#include "theme/Widgets.h"
#include "worker/ChangeWords.h"
#include "worker/Machine.h"
#include "worker/Worker.h"

#include <QFileDialog>

#include <algorithm>

namespace netloom::gui {

namespace {

RichText stateOf(const SweepTrial& trial, bool isBest, bool isLive)
{
    using Status = SweepTrial::Status;
    const std::array names{NL_TR("Runs", "waiting"),  isLive ? NL_TR("Runs", "training") : NL_TR("Runs", "stopped"),
                           NL_TR("Runs", "finished"), NL_TR("Runs", "stopped early"),
                           NL_TR("Runs", "skipped"),  NL_TR("Runs", "failed")};
    if (isBest)
        return {NL_TR("Runs", "best"), type::medium.in(&Theme::good)};
    const Ink ink = trial.status == Status::Running  ? &Theme::accent
                    : trial.status == Status::Failed ? &Theme::error
                                                     : &Theme::secondary;
    return RichText(names[std::size_t(trial.status)], type::body.in(ink)) +
           RichText("  " + qt(trial.reason), type::detail);
}

} // namespace

SweepDialog::SweepDialog(QWidget* parent, Document& document, const Machine& machine)
    : WorkDialog(parent), m_document(document), m_machine(machine), m_state(std::make_unique<SweepState>()),
      m_form(new SweepForm(document.model())), m_trials(new TextTable(tr("Trials"), 1)),
      m_status(new Label({}, Label::Flow::Wrap)), m_resume(new Button(tr("Resume a sweep…"))),
      m_useBest(new Button(tr("Use the best settings"))), m_start(new Button(QString(), Button::Kind::Primary))
{
    setObjectName("sweep");
    setWindowTitle(tr("Sweep"));
    auto* close = new Button(tr("Close"));
    QBoxLayout* buttons = row(nullptr, {}, 8);
    buttons->addWidget(m_resume);
    buttons->addStretch(1);
    for (Button* button : {m_useBest, m_start, close})
        buttons->addWidget(button);
    QBoxLayout* page = column(this, {16, 14, 16, 14}, 10);
    page->addWidget(m_form);
    page->addWidget(horizontalRule());
    page->addWidget(m_trials, 1);
    page->addWidget(m_status);
    page->addLayout(buttons);
    resize(760, 520);

    connect(m_start, &Button::clicked, this, &SweepDialog::start);
    connect(m_resume, &Button::clicked, this, &SweepDialog::resume);
    connect(m_useBest, &Button::clicked, this, &SweepDialog::useBest);
    connect(close, &Button::clicked, this, &SweepDialog::reject);
    connect(&document, &Document::replaced, this, [this] {
        m_isOfOpenModel = false;
        m_useBest->setEnabled(false);
        if (m_state->trials.empty() && !running())
            reject();
    });
    showStatus({});
}

SweepDialog::~SweepDialog() = default;

void SweepDialog::reject()
{
    if (running() && !agrees(this, tr("Stop the sweep? It can be resumed later.")))
        return;
    QDialog::reject();
}

void SweepDialog::start()
{
    if (running()) {
        stopWork();
        return;
    }
    showStatus(failureOf([this] {
        const Model model = setByPath(m_document.model(), "training.epochs", m_form->epochs());
        const SweepSearch search = m_form->search(model);
        SweepState plan = m_form->plan();
        plan.backend = m_machine.choice();
        m_folder = RunFolder::freePath(runsFolder(m_document.path()), m_document.stem() + "-sweep");
        run([model, search, plan, folder = m_folder](const std::stop_token& stop) mutable {
            plan.trials = planTrials(model, search, stop);
            createSweep(folder, model, plan);
        });
    }));
}

void SweepDialog::resume()
{
    const QString folder = QFileDialog::getExistingDirectory(
        this, tr("Resume a sweep"), pathText(m_folder.empty() ? runsFolder(m_document.path()) : m_folder));
    if (folder.isEmpty())
        return;
    m_folder = pathOf(folder);
    run([](const std::stop_token&) {});
    showStatus({});
}

void SweepDialog::run(std::function<void(const std::stop_token&)> prepare)
{
    m_isOfOpenModel = true;
    showTrials({});
    work([this, prepare = std::move(prepare), folder = m_folder](const std::stop_token& stop) {
        const auto show = [this](const SweepState& state, const SweepTrial&) {
            QMetaObject::invokeMethod(this, [this, state] {
                showTrials(state);
                showStatus({});
            });
        };
        std::optional<SweepState> last;
        const Message fault = failureOf([&] {
            prepare(stop);
            last = runSweep(folder, {.onTrial = show}, stop);
        });
        return [this, last, fault = stop.stop_requested() ? Message() : fault] {
            showTrials(last.value_or(*m_state));
            showStatus(fault);
        };
    });
}

void SweepDialog::showTrials(const SweepState& state)
{
    *m_state = state;
    std::vector<TextTable::Column> columns{{.title = "#"}, {.title = tr("State")}};
    if (!state.trials.empty())
        for (const auto& member : state.trials.front().settings.members())
            columns.push_back({.title = settingTitle(member.key), .alignment = Qt::AlignRight});
    for (const QString& title : {tr("Epochs"), tr("Score")})
        columns.push_back({.title = title, .alignment = Qt::AlignRight});
    std::vector<TextTable::Row> rows;
    const SweepTrial* best = state.best();
    for (const SweepTrial& trial : state.trials) {
        TextTable::Row cells{RichText(numberText(trial.number), type::faded),
                             stateOf(trial, &trial == best, running())};
        for (const auto& member : state.trials.front().settings.members())
            cells.emplace_back(settingText(trial.settings[member.key]));
        const std::optional<double> score = state.scoreOf(trial);
        cells.emplace_back(trial.scores.empty() ? QString() : numberText(std::ssize(trial.scores)));
        cells.emplace_back(!score                       ? QString()
                           : state.metric == "accuracy" ? percentText(*score)
                                                        : measureText(*score),
                           type::medium);
        rows.push_back(std::move(cells));
    }
    m_trials->display(std::move(columns), std::move(rows));
}

void SweepDialog::showStatus(const Message& fault)
{
    m_form->setEnabled(!running());
    m_resume->setEnabled(!running());
    m_useBest->setEnabled(m_isOfOpenModel && m_state->best());
    m_start->setLabel(RichText(running() ? tr("Stop") : tr("Start"), type::medium));
    Message text = running() ? NL_TR("Sweep", "Checking each trial’s network…")
                             : NL_TR("Sweep", "Each trial is a run of its own, which the Runs tab lists.");
    if (!m_state->trials.empty())
        text = NL_TR("Sweep", "{done} of {all} trials are done. The sweep is in {folder}")
                   .with("done", std::ranges::count_if(m_state->trials, &SweepTrial::isOver))
                   .with("all", m_state->trials.size())
                   .with("folder", shortPath(m_folder).toStdString());
    m_status->setText(fault.empty() ? RichText(text, type::faded) : RichText(fault, type::body.in(&Theme::error)));
}

void SweepDialog::useBest()
{
    showStatus(failureOf([this] {
        Model model = m_document.model();
        for (const auto& [key, value] : m_state->best()->settings.members())
            model = setByPath(std::move(model), key, value);
        m_document.edit(std::move(model));
    }));
}

} // namespace netloom::gui
