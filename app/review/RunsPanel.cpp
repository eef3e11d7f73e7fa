#include "review/RunsPanel.h"

#include "analysis/SettingList.h"
#include "charts/Figure.h"
#include "panels/TextTable.h"
#include "panels/data/SampleTiles.h"
#include "review/RunIndex.h"
#include "theme/Widgets.h"
#include "worker/ChangeWords.h"

#include <QCheckBox>
#include <QComboBox>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

namespace {

/// As many as there are colours that stay apart.
constexpr std::size_t mostCompared = 6;

enum Quantity { ValidationLoss, TrainingLoss, Metric };

RichText stateOf(const RunSummary& run)
{
    if (!run.fault.empty())
        return {run.fault, type::body.in(&Theme::error)};
    if (run.isLive)
        return {NL_TR("Runs", "training"), type::medium.in(&Theme::accent)};
    if (run.status == RunStatus::Failed)
        return {NL_TR("Runs", "failed"), type::body.in(&Theme::error)};
    return {!run.status                         ? NL_TR("Runs", "cut off")
            : *run.status == RunStatus::Stopped ? NL_TR("Runs", "stopped")
                                                : NL_TR("Runs", "finished"),
            type::secondary};
}

/// The validation data's, where there is some.
const Series& seriesOf(const History& history, Quantity quantity)
{
    if (quantity == Metric)
        return history.validationMetric.points().empty() ? history.metric : history.validationMetric;
    return quantity == TrainingLoss || history.validationLoss.points().empty() ? history.loss : history.validationLoss;
}

std::size_t smoothingOf(const History& history, const Series& series)
{
    const bool isByStep = &series == &history.loss || (&series == &history.metric && history.metricIsAccuracy);
    return isByStep ? std::size_t(2 + history.step / 100) : 0;
}

RichText lastValue(const History& history, Quantity quantity)
{
    const Series& series = seriesOf(history, quantity);
    const double value = series.valueAt(double(history.step), smoothingOf(history, series)).value_or(NAN);
    return quantity == Metric && history.metricIsAccuracy && std::isfinite(value) ? percentText(value)
                                                                                  : measureText(value);
}

/// A row for each setting in which some run differs from the first.
std::vector<TextTable::Row> differingRows(const std::vector<std::shared_ptr<const RunSummary>>& runs)
{
    std::map<std::string, std::size_t> places;
    std::vector<TextTable::Row> rows;
    for (std::size_t run = 1; run < runs.size(); ++run)
        for (const Difference& difference : differences(runs.front()->model, runs[run]->model)) {
            const auto [place, isNew] = places.emplace(difference.key, rows.size());
            if (isNew) {
                rows.emplace_back(runs.size() + 1, RichText(settingText(difference.first)));
                rows.back().front() = RichText(settingTitle(difference.key), type::secondary);
            }
            rows[place->second][run + 1] = RichText(settingText(difference.second), type::heading);
        }
    return rows;
}

} // namespace

RunsPanel::RunsPanel(QAction* sweep, Hooks hooks)
    : m_hooks(std::move(hooks)), m_controls(new QWidget),
      m_quantity(choiceBox(tr("Curves to compare"), {tr("Validation loss"), tr("Training loss"), tr("Metric")})),
      m_logarithmic(new QCheckBox(tr("Log scale"))), m_open(new Button(tr("Open"), Button::Kind::Flat)),
      m_empty(
          new Label(RichText(tr("Runs in this model’s folder, and in runs below it, are listed here."), type::faded),
                    Label::Flow::Line, Qt::AlignHCenter)),
      m_content(new QWidget), m_list(new TextTable(tr("Runs"), 0)), m_differences(new TextTable(tr("Differences"), 0)),
      m_hint(new Label), m_figure(new Figure), m_index(std::make_shared<RunIndex>())
{
    auto* sweeper = new Button(tr("Sweep…"), Button::Kind::Flat);
    sweeper->follow(sweep);
    QBoxLayout* controls = row(m_controls, {}, 8);
    for (QWidget* control : std::array<QWidget*, 4>{m_quantity, m_logarithmic, m_open, sweeper})
        controls->addWidget(control);
    m_open->setEnabled(false);

    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_differences->setSelectionMode(QAbstractItemView::NoSelection);
    m_figure->setObjectName("runCurves");
    setFocusProxy(m_list);
    QBoxLayout* hint = row(nullptr, {8, 5, 8, 5});
    hint->addWidget(m_hint);
    QBoxLayout* tables = column(nullptr);
    tables->addWidget(m_list, 3);
    tables->addWidget(horizontalRule());
    tables->addLayout(hint);
    tables->addWidget(m_differences, 2);
    QBoxLayout* parts = row(m_content, {4, 0, 0, 0});
    parts->addLayout(tables, 1);
    parts->addWidget(columnRule());
    parts->addWidget(m_figure, 1);
    QBoxLayout* page = column(this);
    page->addWidget(m_content);
    page->addWidget(m_empty);
    m_content->hide();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &RunsPanel::scan);
    connect(m_quantity, &QComboBox::currentIndexChanged, this, &RunsPanel::showCurves);
    connect(m_logarithmic, &QCheckBox::toggled, this, &RunsPanel::showCurves);
    connect(m_open, &Button::clicked, this, &RunsPanel::openCurrent);
    connect(m_list, &QAbstractItemView::activated, this, &RunsPanel::openCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_open->setEnabled(m_list->selectedRows().size() == 1);
        showList();
        showCurves();
        showDifferences();
    });
}

void RunsPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    scan();
}

void RunsPanel::scan()
{
    if (!isVisible() || m_scanner.busy())
        return;
    m_scanner.start([this, index = m_index, places = m_hooks.places()](const std::stop_token& stop) {
        return [this, listing = index->scan(places, stop)] {
            m_pause.start(listing.isWhole ? 1000 : 0);
            if (listing.runs != m_runs)
                take(listing.runs);
        };
    });
}

void RunsPanel::take(Runs runs)
{
    const auto pathOfRun = [](const auto& run) { return run->path; };
    const bool isSameOrder = std::ranges::equal(runs, m_runs, {}, pathOfRun, pathOfRun);
    const Runs selected = isSameOrder || m_list->selectedRows().empty() ? Runs() : compared();
    if (!isSameOrder)
        m_list->clearSelection();
    m_runs = std::move(runs);
    m_content->setVisible(!m_runs.empty());
    m_empty->setVisible(m_runs.empty());
    showList();
    // The selection stays with its runs when a new one pushes them down.
    for (int place = 0; place < std::ssize(m_runs); ++place)
        if (std::ranges::count(selected, m_runs[place]->path, pathOfRun) > 0)
            m_list->selectionModel()->select(m_list->model()->index(place, 0),
                                             QItemSelectionModel::Select | QItemSelectionModel::Rows);
    showCurves();
    showDifferences();
}

RunsPanel::Runs RunsPanel::compared() const
{
    Runs runs;
    for (const int place : m_list->selectedRows())
        runs.push_back(m_runs[place]);
    if (runs.empty())
        runs = m_runs;
    std::erase_if(runs, [](const auto& run) { return !run->fault.empty(); });
    runs.resize(std::min(runs.size(), mostCompared));
    return runs;
}

void RunsPanel::showList()
{
    const Runs drawn = compared();
    std::vector<TextTable::Row> rows;
    for (const auto& run : m_runs) {
        const auto place = std::ranges::find(drawn, run);
        const Ink ink = place == drawn.end() ? &Theme::divider : seriesInk(place - drawn.begin());
        const History& history = run->history;
        rows.push_back(
            {RichText("●  ", type::body.in(ink)) + RichText(qt(run->name), type::medium) +
                 RichText(run->parent.empty() ? QString() : "  " + tr("from %1").arg(qt(run->parent)), type::detail),
             stateOf(*run), RichText(numberText(history.step)), lastValue(history, ValidationLoss),
             lastValue(history, Metric), RichText(durationText(history.seconds), type::faded)});
    }
    std::vector<TextTable::Column> columns{{.title = tr("Run")}, {.title = tr("State")}};
    for (const QString& title : {tr("Steps"), tr("Loss"), tr("Metric"), tr("Time")})
        columns.push_back({.title = title, .alignment = Qt::AlignRight});
    m_list->display(std::move(columns), std::move(rows));
}

void RunsPanel::showCurves()
{
    constexpr std::size_t mostPoints = 256;
    const auto quantity = Quantity(m_quantity->currentIndex());
    const Runs runs = compared();
    const bool isShare = quantity == Metric && !runs.empty() && runs.front()->history.metricIsAccuracy;
    Figure::Content content{.x = {.title = tr("Step"), .scale = Figure::Scale::Steps},
                            .y = {.title = m_quantity->currentText(),
                                  .scale = isShare                      ? Figure::Scale::Share
                                           : m_logarithmic->isChecked() ? Figure::Scale::Logarithmic
                                                                        : Figure::Scale::Linear}};
    for (const auto& run : runs) {
        const Series& series = seriesOf(run->history, quantity);
        Figure::Trace trace{.name = qt(run->name), .ink = seriesInk(std::ssize(content.traces))};
        if (quantity != TrainingLoss && run->history.validationLoss.points().empty()) {
            trace.name = tr("%1, on its training data").arg(trace.name);
            trace.style = Figure::Style::Faint;
        }
        for (const Point& point : series.curve(smoothingOf(run->history, series), mostPoints, {.last = INFINITY}))
            trace.points.emplace_back(point.step, point.value);
        // An accuracy and an RMSE have no common axis.
        if (quantity == Metric && run->history.metricIsAccuracy != isShare)
            trace.points.clear();
        content.traces.push_back(std::move(trace));
    }
    m_figure->display(std::move(content));
}

void RunsPanel::showDifferences()
{
    const auto showHint = [this](const QString& text) {
        m_hint->setText(RichText(text, type::detail));
        m_hint->setVisible(!text.isEmpty());
        m_differences->setVisible(text.isEmpty());
    };
    const Runs runs = compared();
    m_comparer.cancel();
    if (m_list->selectedRows().size() < 2)
        return showHint(tr("Select several runs, with Ctrl or Shift, to see what differs."));
    m_comparer.start([this, runs, showHint](const std::stop_token&) {
        return [this, runs, showHint, rows = differingRows(runs)] {
            std::vector<TextTable::Column> columns{{.title = tr("What differs")}};
            for (const auto& run : runs)
                columns.push_back({.title = pathText(run->path.filename())});
            m_differences->display(std::move(columns), rows);
            showHint(rows.empty() ? tr("These runs have the same network and settings.") : QString());
        };
    });
}

void RunsPanel::openCurrent()
{
    if (const std::vector<int> selected = m_list->selectedRows(); selected.size() == 1)
        m_hooks.open(std::filesystem::path(m_runs[selected.front()]->path));
}

} // namespace netloom::gui
