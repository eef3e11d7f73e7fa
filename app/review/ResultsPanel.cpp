#include "review/ResultsPanel.h"

#include "document/Document.h"
#include "judging/Judge.h"
#include "panels/data/DataDialogs.h"
#include "panels/data/SampleTable.h"
#include "panels/data/SampleTiles.h"
#include "review/ResultViews.h"
#include "theme/Widgets.h"
#include "worker/Machine.h"
#include "worker/Worker.h"

#include <QComboBox>
#include <QMenu>
#include <QStandardItemModel>

#include <numeric>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

constexpr std::int64_t mostSamples = 60;

} // namespace

struct ResultsPanel::Verdict {
    Message fault;
    std::vector<Message> warnings;
    Message source;
    std::shared_ptr<const Results> results;
    std::int64_t size = 0;
    bool hasFeatureMaps = false;
};

ResultsPanel::ResultsPanel(const Document& document, const Worker& worker, const Machine& machine)
    : m_document(document), m_worker(worker), m_machine(machine), m_controls(new QWidget),
      m_weights(choiceBox(tr("Weights to judge"), {tr("Last weights"), tr("Best weights")})),
      m_heat(choiceBox(tr("What counted for each answer"), {tr("No heat"), tr("Saliency"), tr("Grad-CAM")})),
      m_refresh(new Button(tr("Judge again"), Button::Kind::Link)),
      m_ownData(new Button(tr("Back to the run’s data"), Button::Kind::Link)),
      m_status(new Label({}, Label::Flow::Wrap, Qt::AlignHCenter)), m_scores(new QWidget),
      m_source(new Label({}, Label::Flow::Wrap, Qt::AlignRight)), m_summary(new Label({}, Label::Flow::Wrap)),
      m_classes(new TextTable(tr("Classes"), 0)),
      m_views(new Tabs({tr("Confusion"), tr("ROC"), tr("Precision–recall")})),
      m_matrix(new ConfusionMatrix([this](ConfusionMatrix::Cell cell) { showCell(cell); })), m_figure(new Figure),
      m_heading(new Label), m_worst(new Button(tr("Worst mistakes"), Button::Kind::Link)), m_tiles(new SampleTiles),
      m_rows(new SampleTable), m_judge(std::make_shared<std::unique_ptr<Judge>>())
{
    setAccessibleName(tr("Results"));
    buildControls();
    QBoxLayout* page = column(this);
    QBoxLayout* origin = row(nullptr, {12, 6, 12, 6}, 14);
    origin->addWidget(m_summary, 2);
    origin->addWidget(m_source, 1);
    origin->addWidget(m_refresh);
    origin->addWidget(m_ownData);
    page->addLayout(origin);
    page->addWidget(m_content = buildContent(), 1);
    page->addWidget(m_status, 1);

    connect(m_weights, &QComboBox::currentIndexChanged, this, &ResultsPanel::outdate);
    connect(m_heat, &QComboBox::activated, this, [this] { showSamples(m_samplesTitle, m_samples); });
    connect(m_refresh, &Button::clicked, this, &ResultsPanel::outdate);
    connect(m_ownData, &Button::clicked, this, [this] { tryData({}); });
    connect(m_worst, &Button::clicked, this, &ResultsPanel::showWorst);
    connect(m_views, &Tabs::currentChanged, this, &ResultsPanel::showFigure);
    connect(m_classes->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultsPanel::showFigure);
    m_figure->onClick = [this](std::size_t index) {
        if (m_results && index < m_results->fits.size())
            showSamples(tr("The sample of that point"), {m_results->fits[index].sample});
    };
    connect(&document, &Document::replaced, this, [this] { tryData({}); });
    connect(&worker, &Worker::cleared, this, &ResultsPanel::outdate);
    connect(&worker, &Worker::stateChanged, this, [this] {
        if (!m_worker.active())
            outdate();
    });
    // Judging at every checkpoint would slow the run, and take the samples from under the user's eyes.
    connect(&worker, &Worker::checkpointSaved, this, [this] {
        m_refresh->setVisible(m_worker.active());
        if (!isVisible() || m_isOutdated)
            outdate();
    });
}

void ResultsPanel::buildControls()
{
    auto* menu = new QMenu(this);
    for (const DataPlace place : {DataPlace::File, DataPlace::Folder})
        menu->addAction(place == DataPlace::File ? tr("Choose a file…") : tr("Choose a folder…"), this, [this, place] {
            if (const fs::path path = askForData(this, place, m_document.model().folder); !path.empty())
                tryData(path);
        });
    auto* own = new Button(RichText(tr("Try your own"), type::medium), Button::Kind::Flat, Icon::Folder);
    own->setMenu(menu);
    QBoxLayout* line = row(m_controls, {}, 8);
    for (QWidget* control : std::array<QWidget*, 3>{m_weights, m_heat, own})
        line->addWidget(control);
}

QWidget* ResultsPanel::buildContent()
{
    QBoxLayout* figures = column(nullptr);
    figures->addWidget(m_views);
    figures->addWidget(m_matrix, 1);
    figures->addWidget(m_figure, 1);
    QBoxLayout* scores = row(m_scores, {4, 0, 0, 0});
    scores->addWidget(m_classes, 9);
    scores->addLayout(figures, 8);
    scores->addWidget(columnRule());

    QBoxLayout* heading = row(nullptr, {10, 8, 12, 2}, 8);
    heading->addWidget(m_heading, 1);
    heading->addWidget(m_worst);
    QBoxLayout* samples = column(nullptr);
    samples->addLayout(heading);
    samples->addWidget(m_tiles, 1);
    samples->addWidget(m_rows, 1);
    m_rows->hide();
    QBoxLayout* parts = row(nullptr);
    parts->addWidget(m_scores, 5);
    parts->addLayout(samples, 3);
    // The room is shared out by proportion, whatever each part holds.
    for (QWidget* part : std::array<QWidget*, 5>{m_classes, m_views, m_figure, m_tiles, m_rows}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        part->setSizePolicy(policy);
    }

    auto* content = new QWidget;
    QBoxLayout* whole = column(content);
    whole->addWidget(horizontalRule());
    whole->addLayout(parts, 1);
    return content;
}

fs::path ResultsPanel::subject() const
{
    if (m_worker.state() != Worker::State::Idle)
        return m_worker.active() && m_worker.lastCheckpoint() == 0 ? fs::path() : m_worker.folder();
    return m_document.model().setting("weights").isNull() ? fs::path() : m_document.path();
}

void ResultsPanel::tryData(const fs::path& path)
{
    m_data = path;
    outdate();
}

void ResultsPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_isOutdated)
        judge();
}

void ResultsPanel::outdate()
{
    m_isOutdated = true;
    m_judging.cancel();
    m_results.reset();
    m_preview.reset();
    if (isVisible() && !subject().empty())
        return judge();
    // Its engine and data would take memory from the next run.
    m_judging.start([slot = m_judge](const std::stop_token&) {
        slot->reset();
        return nullptr;
    });
    if (isVisible())
        judge();
}

void ResultsPanel::showStatus(const Message& text, bool isFault)
{
    m_content->hide();
    m_source->setText({});
    m_summary->setText({});
    m_status->setText(RichText(text, isFault ? type::body.in(&Theme::error) : type::faded));
    m_status->show();
}

void ResultsPanel::judge()
{
    const fs::path judged = subject();
    m_controls->setEnabled(!judged.empty());
    m_ownData->setVisible(!m_data.empty());
    m_refresh->hide();
    m_samples.clear();
    if (judged.empty())
        return showStatus(m_worker.active()
                              ? NL_TR("Results", "Results come with the first checkpoint.")
                              : NL_TR("Results", "Train the network, and its results will be shown here."),
                          false);
    m_isOutdated = false;
    showStatus(NL_TR("Results", "Judging…"), false);
    const bool hasTest =
        !(m_worker.folder().empty() ? m_document.model() : m_worker.model()).setting("data.test").isNull();
    Message source = !m_data.empty() ? Message::verbatim(shortPath(m_data).toStdString())
                     : hasTest       ? NL_TR("Results", "The test data")
                                     : NL_TR("Results", "The validation data");
    if (m_worker.active() && m_weights->currentIndex() == 0)
        source = NL_TR("Results", "{data}, with the weights of step {step}")
                     .with("data", source)
                     .with("step", m_worker.lastCheckpoint());
    const InferenceOptions asked{
        .data = m_data.string(), .best = m_weights->currentIndex() == 1, .backend = m_machine.choice()};
    m_judging.start([this, slot = m_judge, judged, asked, source](const std::stop_token& stop) {
        // The judge keeps its way to warn for as long as it lives.
        const auto verdict = std::make_shared<Verdict>(Verdict{.source = source});
        InferenceOptions options = asked;
        options.warn = [verdict](const Message& warning) { verdict->warnings.push_back(warning); };
        slot->reset();
        verdict->fault = failureOf([&] {
            *slot = std::make_unique<Judge>(judged, options, Judge::Targets::IfThere, stop);
            verdict->size = (*slot)->size();
            verdict->hasFeatureMaps = (*slot)->hasFeatureMaps();
            if ((*slot)->hasTargets())
                verdict->results = std::make_shared<const Results>((*slot)->results(stop));
        });
        return [this, found = *verdict] { showVerdict(found); };
    });
}

void ResultsPanel::showVerdict(const Verdict& verdict)
{
    if (!verdict.fault.empty())
        return showStatus(verdict.fault, true);
    m_results = verdict.results;
    m_status->hide();
    m_content->show();
    m_scores->setVisible(bool(m_results));
    m_source->setText(RichText(verdict.source, type::detail.in(&Theme::secondary)) + RichText("    ", type::detail) +
                      paragraph(verdict.warnings, type::detail.in(&Theme::warning)));
    static_cast<QStandardItemModel*>(m_heat->model())->item(int(HeatKind::GradCam))->setEnabled(verdict.hasFeatureMaps);
    if (!verdict.hasFeatureMaps && m_heat->currentIndex() == int(HeatKind::GradCam))
        m_heat->setCurrentIndex(int(HeatKind::Saliency));
    if (!m_results) {
        std::vector<std::int64_t> first(std::min(verdict.size, mostSamples));
        std::iota(first.begin(), first.end(), 0);
        return showSamples(tr("Predictions for %1 of %2").arg(numberText(std::ssize(first)), numberText(verdict.size)),
                           first);
    }
    const bool hasClasses = m_results->task != Results::Task::Values;
    m_summary->setText(summaryOf(*m_results));
    showClasses(*m_classes, *m_results);
    m_classes->setVisible(hasClasses);
    m_views->setVisible(hasClasses);
    m_views->setTabEnabled(Confusion, m_results->task == Results::Task::Classes);
    m_matrix->display(m_results);
    showFigure();
    showWorst();
}

void ResultsPanel::showFigure()
{
    if (!m_results)
        return;
    const bool isMatrix = m_results->task == Results::Task::Classes && m_views->currentIndex() == Confusion;
    m_matrix->setVisible(isMatrix);
    m_figure->setVisible(!isMatrix);
    const std::vector<int> chosen = m_classes->selectedRows();
    if (m_results->task == Results::Task::Values)
        m_figure->display(fitOf(*m_results));
    else if (!isMatrix)
        m_figure->display(curvesOf(
            *m_results, m_views->currentIndex() == PrecisionRecall ? CurveKind::PrecisionRecall : CurveKind::Roc,
            chosen.empty() ? std::nullopt : std::optional(chosen.front())));
}

void ResultsPanel::showWorst()
{
    m_matrix->select(std::nullopt);
    showSamples(m_results->worst.empty() ? tr("No mistakes") : tr("Worst mistakes"), m_results->worst);
}

void ResultsPanel::showCell(ConfusionMatrix::Cell cell)
{
    m_matrix->select(cell);
    const auto found = m_results->confusion.find(cell);
    showSamples(m_matrix->accessibleDescription(),
                found == m_results->confusion.end() ? std::vector<std::int64_t>() : found->second.samples);
}

void ResultsPanel::showSamples(const QString& title, std::vector<std::int64_t> samples)
{
    if (m_content->isHidden())
        return;
    m_samplesTitle = title;
    m_samples = std::move(samples);
    m_heading->setText(RichText(title, type::heading));
    m_worst->setVisible(m_results && m_samples != m_results->worst);
    m_judging.start(
        [this, slot = m_judge, wanted = m_samples, heat = HeatKind(m_heat->currentIndex())](const std::stop_token&) {
            const auto preview = std::make_shared<DataPreview>();
            const Message fault = failureOf([&] { *preview = (*slot)->show(wanted, heat); });
            return [this, preview, fault] {
                if (!fault.empty())
                    m_heading->setText(RichText(fault, type::body.in(&Theme::error)));
                m_preview = preview;
                const bool isTable = preview->form == DataPreview::Form::Rows && !preview->samples.empty();
                m_rows->setVisible(isTable);
                m_tiles->setVisible(!isTable);
                if (isTable)
                    m_rows->display(preview);
                else
                    m_tiles->display(preview);
            };
        });
}

} // namespace netloom::gui
