#include "panels/data/DataPanel.h"

#include "base/Text.h"
#include "document/DataEdits.h"
#include "layers/ModelSchema.h"
#include "panels/Fields.h"
#include "panels/data/DataDialogs.h"
#include "panels/data/DataNotes.h"
#include "panels/data/FieldTable.h"
#include "panels/data/SampleTable.h"
#include "panels/data/SampleTiles.h"
#include "storage/ModelData.h"
#include "theme/Widgets.h"
#include "training/ClassBalance.h"

#include <QComboBox>
#include <QDir>
#include <QStackedWidget>

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

using Form = DataPreview::Form;

Message sizeOf(const SourceSummary& source)
{
    const Message samples = source.hasWindows()        ? NL_TR_N("DataPanel", "%n window(s)")
                            : source.isSequenceTable() ? NL_TR_N("DataPanel", "%n sequence(s)")
                                                       : NL_TR_N("DataPanel", "%n sample(s)");
    return NL_TR_N("DataPanel", "{samples}, %n field(s)")
        .counted(std::ssize(source.fields))
        .with("samples", samples.counted(source.samples));
}

Message captionOf(const DataPreview& preview)
{
    if (!preview.isCoded)
        return NL_TR("DataPanel", "As the file has them, until a network fits the data");
    if (preview.isAugmented)
        return NL_TR("DataPanel", "As the network gets them, with augmentation");
    const auto hasUnknown = [](const DataPreview::Sample& sample) {
        return std::ranges::any_of(sample.tokens, &DataPreview::Token::isUnknown);
    };
    if (std::ranges::any_of(preview.samples, hasUnknown))
        return NL_TR("DataPanel", "As the network gets them; underlined words are unknown to it");
    return NL_TR("DataPanel", "As the network gets them");
}

QString fileName(const std::string& location)
{
    return QDir(pathText(location)).dirName();
}

} // namespace

DataPanel::DataPanel(Document& document, Hooks hooks)
    : m_document(document), m_hooks(std::move(hooks)), m_feed(document, [this] { showPreview(); }),
      m_editor(document, {.failed = m_hooks.failed, .busyChanged = [this] { showState(); }}), m_controls(new QWidget),
      m_states(new QStackedWidget)
{
    setObjectName("data");
    setAccessibleName(tr("Data"));
    buildControls();
    m_reading = new Label({}, Label::Flow::Line, Qt::AlignHCenter);
    m_invitation = buildInvitation();
    m_content = buildContent();
    for (QWidget* state : std::initializer_list<QWidget*>{m_invitation, m_reading, m_content})
        m_states->addWidget(state);
    column(this)->addWidget(m_states);

    connect(&document, &Document::diagnosticsChanged, this, &DataPanel::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        m_feed.forget();
        m_chosenView.reset();
        m_splits->setCurrentIndex(0);
        showPreview();
    });
}

void DataPanel::buildControls()
{
    m_working = new Label(RichText(tr("Working…"), type::detail));
    m_splits = new QComboBox;
    m_splits->setObjectName("dataSplit");
    m_splits->setAccessibleName(tr("Source"));
    m_splits->setFixedWidth(112);
    connect(m_splits, &QComboBox::activated, this, &DataPanel::followDocument);

    const Attribute views{.key = "dataView",
                          .kind = Attribute::Kind::Choice,
                          .label = NL_TR("DataPanel", "Fields or samples"),
                          .required = true,
                          .choices = {tr("Fields").toStdString(), tr("Samples").toStdString()}};
    const auto choose = [this, first = views.choices.front()](const Value& choice) {
        m_chosenView = choice.text() == first ? View::Fields : View::Samples;
        showState();
    };
    m_viewSwitch = Field::create(views, {.changed = choose, .finished = [] {}});
    m_viewSwitch->setFixedWidth(156);

    QBoxLayout* line = row(m_controls, {}, 8);
    line->addWidget(m_working);
    line->addWidget(m_splits);
    line->addWidget(m_viewSwitch);
}

QWidget* DataPanel::buildInvitation()
{
    auto* page = new QWidget;
    QBoxLayout* lines = column(page, {12, 0, 12, 0}, 6);
    lines->addStretch(1);
    lines->addWidget(
        new Label(RichText(tr("Drop your data on the window"), type::title), Label::Flow::Line, Qt::AlignHCenter));
    lines->addWidget(new Label(RichText(tr("A table, arrays, tagged text or a folder of images."), type::secondary),
                               Label::Flow::Line, Qt::AlignHCenter));
    QBoxLayout* buttons = row(nullptr, {0, 8, 0, 0}, 8);
    buttons->addStretch(1);
    for (const DataPlace place : {DataPlace::File, DataPlace::Folder}) {
        const bool isFile = place == DataPlace::File;
        auto* button = new Button(isFile ? tr("Choose a file…") : tr("Choose a folder…"), Button::Kind::Outlined,
                                  isFile ? Icon::File : Icon::Folder);
        connect(button, &Button::clicked, this, [this, place] {
            if (const auto path = askForData(this, place, m_document.model().folder); !path.empty())
                m_hooks.chosen(path);
        });
        buttons->addWidget(button);
        if (isFile)
            page->setFocusProxy(button);
    }
    buttons->addStretch(1);
    lines->addLayout(buttons);
    lines->addStretch(1);
    return page;
}

QWidget* DataPanel::buildContent()
{
    const auto target = [this](const std::string& field) {
        editAndRefit([field](const Model& model, const Facts& facts) { return withTarget(model, facts, field); });
    };
    const auto ignore = [this](const std::string& field, bool ignored) {
        editAndRefit([=](const Model& model, const Facts&) { return withIgnored(model, {field}, ignored); });
    };
    const auto kind = [this](const std::string& field, const std::string& option) {
        editAndRefit([=](const Model& model, const Facts&) { return withKind(model, field, option); });
    };
    m_fields = new FieldTable(m_document, {.target = target, .ignore = ignore, .kind = kind});
    m_rows = new SampleTable;
    m_tiles = new SampleTiles;
    m_unreadable =
        new Label(RichText(tr("It cannot be read. Mend it, change how it is read, or drop another file."), type::faded),
                  Label::Flow::Line, Qt::AlignHCenter);
    m_views = new QStackedWidget;
    for (QWidget* view : std::initializer_list<QWidget*>{m_fields, m_rows, m_tiles, m_unreadable})
        m_views->addWidget(view);
    m_notes = new DataNotes(m_document, [this] {
        m_editor.make(
            [](const Model& model, Facts&, const std::stop_token& stop) { return withBalancedClasses(model, stop); });
    });

    m_headline = new Label;
    m_advice = new Button(QString());
    m_advice->setObjectName("dataAdvice");
    connect(m_advice, &Button::clicked, this, &DataPanel::takeAdvice);
    auto* top = new QWidget;
    top->setFixedHeight(34);
    QBoxLayout* line = row(top, {FlatTable::padding, 4, 8, 0}, 12);
    line->addWidget(m_headline, 1);
    line->addWidget(m_advice);
    auto* main = new QWidget;
    QBoxLayout* parts = column(main, {4, 0, 0, 0});
    parts->addWidget(top);
    parts->addWidget(m_views, 1);

    QWidget* side = scrolling(m_notes);
    side->setMinimumWidth(240);
    side->setMaximumWidth(400);
    QWidget* rule = verticalRule(0);
    rule->setMaximumHeight(QWIDGETSIZE_MAX);
    // The shares must not depend on what is shown, or the columns would move with each edit.
    for (QWidget* part : {main, side})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* page = new QWidget;
    QBoxLayout* halves = row(page);
    halves->addWidget(main, 7);
    halves->addWidget(rule);
    halves->addWidget(side, 3);
    return page;
}

void DataPanel::editAndRefit(std::function<Model(const Model&, const Facts&)> change)
{
    m_editor.make([change = std::move(change)](const Model& model, Facts& facts, const std::stop_token& stop) {
        Model changed = change(model, facts);
        facts = gatherFacts(changed, facts, stop);
        return refitted(std::move(changed), facts);
    });
}

void DataPanel::takeAdvice()
{
    if (m_document.model().root.layers.empty())
        editAndRefit([](const Model& model, const Facts& facts) { return withProposedNetwork(model, facts); });
    else
        editAndRefit(
            [idle = m_shown->idle](const Model& model, const Facts&) { return withIgnored(model, idle, true); });
}

void DataPanel::showEvent(QShowEvent*)
{
    followDocument();
}

std::string DataPanel::split() const
{
    return m_splits->currentData().toString().toStdString();
}

void DataPanel::listSplits()
{
    const std::string chosen = split();
    m_splits->clear();
    for (const std::string name : dataSplits)
        if (name == dataSplits.front() || !dataRequest(m_document.model(), name).location.empty())
            m_splits->addItem(translated(findAttribute(modelSchema(), "data." + name)->label), qt(name));
    m_splits->setCurrentIndex(std::max(0, m_splits->findData(qt(chosen))));
}

void DataPanel::followDocument()
{
    if (!isVisible())
        return;
    listSplits();
    m_feed.follow(split());
    showPreview();
}

void DataPanel::showPreview()
{
    const bool isNew = std::exchange(m_shown, m_feed.preview()) != m_feed.preview();
    const Value& weights = classWeights(m_document.model());
    const bool hasNewWeights = std::exchange(m_shownWeights, weights) != weights;
    if (m_shown && (isNew || hasNewWeights)) {
        const bool hadFocus = m_notes->isAncestorOf(window()->focusWidget());
        m_notes->display(*m_shown, split() == dataSplits.front());
        orderTabs(*m_tiles, *m_notes);
        // The button that was pressed has been replaced, and its successor is the youngest of its name.
        if (const auto buttons = m_notes->findChildren<QWidget*>("balance"); hadFocus && !buttons.isEmpty())
            buttons.back()->setFocus();
    }
    if (isNew && m_shown && m_shown->source) {
        m_fields->display(m_shown);
        if (m_shown->form == Form::Rows)
            m_rows->display(m_shown);
        else
            m_tiles->display(m_shown);
        // A mistake in the network turns samples into raw rows, which must not switch the view.
        if (!m_chosenView)
            m_chosenView = m_shown->form == Form::Rows ? View::Fields : View::Samples;
    }
    showState();
}

RichText DataPanel::headline(const DataPreview& preview, View view) const
{
    RichText name(fileName(dataRequest(m_document.model(), split()).location) + "   ", type::heading);
    if (!preview.source)
        return name;
    if (view == View::Samples)
        return name + RichText(captionOf(preview), type::faded);
    return name + RichText(sizeOf(preview.source->summary), type::faded);
}

void DataPanel::showState()
{
    const std::string location = dataRequest(m_document.model(), split()).location;
    const bool hasFields = m_shown && m_shown->source;
    m_splits->setVisible(m_splits->count() > 1);
    m_viewSwitch->setVisible(hasFields);
    m_working->setVisible(m_shown && (m_editor.busy() || m_feed.busy()));
    m_reading->setText(RichText(tr("Reading %1…").arg(fileName(location)), type::faded));
    m_states->setCurrentWidget(m_shown ? m_content : location.empty() ? m_invitation : m_reading);
    setFocusProxy(m_invitation);
    if (!m_shown)
        return;

    const View view = m_chosenView.value_or(View::Fields);
    m_viewSwitch->display({}, (view == View::Fields ? tr("Fields") : tr("Samples")).toStdString(), false);
    m_views->setCurrentWidget(!hasFields                    ? m_unreadable
                              : view == View::Fields        ? m_fields
                              : m_shown->form == Form::Rows ? static_cast<QWidget*>(m_rows)
                                                            : m_tiles);
    setFocusProxy(m_views->currentWidget());
    m_headline->setText(headline(*m_shown, view));

    const bool isBlank = m_document.model().root.layers.empty();
    m_advice->setVisible(hasFields && split() == dataSplits.front() &&
                         (isBlank || (view == View::Fields && !m_shown->idle.empty())));
    m_advice->setLabel(
        RichText(isBlank ? NL_TR("DataPanel", "Propose a network")
                         : NL_TR_N("DataPanel", "Ignore %n marked field(s)").counted(std::ssize(m_shown->idle)),
                 type::medium));
    m_advice->setToolTip(isBlank ? QString() : plainTip(qt(someNames(m_shown->idle))));
}

} // namespace netloom::gui
