#include "panels/LayerPage.h"

#include "base/Json.h"
#include "devices/Devices.h"
#include "diagnosis/Explanations.h"
#include "graph/Diff.h"
#include "graph/Edits.h"
#include "layers/BlockSchema.h"
#include "layers/Pretrained.h"
#include "panels/BlockSection.h"
#include "panels/Fields.h"
#include "panels/InsideSection.h"
#include "panels/LayerFacts.h"
#include "panels/SchemaForm.h"
#include "panels/SteerSection.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "worker/SeatingWords.h"
#include "worker/Worker.h"

#include <QAction>

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

bool isPort(const AnalysedLayer& layer)
{
    return layer.scope != rootScope && layer.type && layer.type->family == Family::Input;
}

bool runsKnownBlock(const Model& model, const Layer& layer)
{
    return isUse(layer) && !blockUsedBy(layer).empty() && model.blocks.contains(blockUsedBy(layer));
}

Schema schemaFor(const Model& model, const AnalysedLayer& layer)
{
    Schema schema = layer.type && !isPort(layer) ? layer.type->attributes : Schema();
    if (runsKnownBlock(model, *layer.layer)) {
        schema = typeOfUse(model, blockUsedBy(*layer.layer)).attributes;
        std::erase_if(schema, [](const Attribute& attribute) { return attribute.key == "block"; });
        for (Attribute& attribute : schema)
            attribute.group = schema.back().group;
    }
    if (!layer.type || layer.type->mostInputs > 0)
        schema.push_back(inputsAttribute());
    return schema;
}

} // namespace

LayerPage::LayerPage(Document& document, Worker& worker, QAction* changeType)
    : m_document(document), m_worker(worker), m_empty(new Label({}, Label::Flow::Wrap)), m_content(new QWidget),
      m_name(new LiveEdit), m_typeName(new Button(QString(), Button::Kind::Link)),
      m_nameProblem(new Label({}, Label::Flow::Wrap)), m_backend(column(nullptr)), m_steer(new SteerSection(worker)),
      m_inside(new InsideSection(worker)), m_formSlot(column(nullptr)), m_facts(new LayerFacts(document)),
      m_note(new LiveEdit), m_silenced(column(nullptr))
{
    m_tile = new Picture([this](QPainter& painter, const QRectF& rect) {
        drawTile(painter, rect, m_type ? familyIcon(m_type->family) : Icon::Unknown,
                 m_type ? familyInk(m_type->family) : &Theme::terminal);
    });
    m_tile->setFixedSize(32, 32);
    m_name->setObjectName("layerName");
    m_name->setAccessibleName(tr("Layer name"));
    m_name->setToolTip(tr("Click to rename"));
    m_name->setFrame(false);
    m_name->setFont(type::title.font());
    m_name->setTextMargins(-2, 0, 0, 0);
    m_name->setFixedHeight(18);

    QBoxLayout* names = column(nullptr);
    names->addWidget(m_name);
    names->addWidget(m_typeName, 0, Qt::AlignLeft);
    m_typeName->setObjectName("layerType");
    m_typeName->setFixedHeight(16);
    // The keyboard has the command, and Tab should lead from the name to the first setting.
    m_typeName->setFocusPolicy(Qt::NoFocus);
    connect(m_typeName, &Button::clicked, changeType, &QAction::trigger);
    QBoxLayout* header = row(nullptr, {0, 3, 0, 0}, 10);
    header->addWidget(m_tile);
    header->addLayout(names, 1);
    QBoxLayout* sections = column(m_content);
    QBoxLayout* top = addSection(sections, {});
    top->setContentsMargins(12, 8, 12, 11);
    top->addLayout(header);
    top->addWidget(m_nameProblem);
    m_nameProblem->hide();
    sections->addLayout(m_backend);
    sections->addWidget(m_steer);
    sections->addLayout(m_formSlot);
    sections->addWidget(m_inside);
    sections->addWidget(m_facts);
    m_note->setObjectName("note");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("Add a note to this layer"));
    m_note->setFixedHeight(24);
    QBoxLayout* remarks = addSection(sections, tr("Note"));
    remarks->addWidget(m_note);
    remarks->addLayout(m_silenced);

    QBoxLayout* page = column(this);
    QBoxLayout* note = column(nullptr, {12, 14, 12, 0});
    note->addWidget(m_empty);
    page->addWidget(m_content);
    page->addWidget(networkCosts(document));
    page->addLayout(note);
    page->addStretch(1);

    connect(m_name, &QLineEdit::textEdited, this, &LayerPage::rename);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_document.endGesture();
        showName();
    });
    connect(m_note, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_document.edit(
            changeLayer(m_document.model(), m_layer, [&](Layer& layer) { layer.note = text.toStdString(); }), "note");
    });
    connect(m_note, &QLineEdit::editingFinished, this, [this] { m_document.endGesture(); });
    connect(&document, &Document::replaced, this, [this] { m_layer = LayerId::None; });
    connect(&document, &Document::selectionChanged, this, &LayerPage::refresh);
    connect(&document, &Document::diagnosticsChanged, this, &LayerPage::refresh);
    connect(&worker, &Worker::seatsChanged, this, &LayerPage::refresh);
    connect(&worker, &Worker::stateChanged, this, &LayerPage::followRun);
    refresh();
}

void LayerPage::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void LayerPage::startEditing()
{
    m_name->setFocus();
    focusNextChild();
}

void LayerPage::startNote()
{
    m_note->setFocus();
    scrollTo(m_note);
}

void LayerPage::rename(const QString& name)
{
    // Each keystroke starts from the model before the first, so that a half-typed name leaves no trace.
    if (!m_renaming || !diff(m_renaming->latest, m_document.model()).empty())
        m_renaming = Renaming{.before = m_document.model()};
    try {
        m_nameProblem->hide();
        m_renaming->latest = keepingPretrained(m_renaming->before,
                                               renameLayer(m_renaming->before, m_layer, name.trimmed().toStdString()));
    } catch (const Error& error) {
        m_nameProblem->setText(RichText(error.message(), type::detail.in(&Theme::error)));
        m_nameProblem->show();
        m_renaming->latest = m_renaming->before;
    }
    m_document.edit(m_renaming->latest, "name");
}

void LayerPage::showName()
{
    m_renaming.reset();
    m_nameProblem->hide();
    if (const AnalysedLayer* layer = m_document.level().find(m_layer))
        m_name->setText(qt(layer->layer->name));
}

void LayerPage::refresh()
{
    const Selection& selection = m_document.selection();
    const AnalysedLayer* layer = m_document.level().find(selection.only());
    m_content->setVisible(layer);
    m_empty->setVisible(!layer);
    followRun();
    if (!layer) {
        m_layer = LayerId::None;
        Message note = NL_TR("LayerPage", "Select a layer to see and change its settings.");
        if (selection.wire)
            note = NL_TR("LayerPage", "A wire is selected. Delete removes it, and a layer that you type goes on it.");
        else if (selection.layers.size() > 1)
            note = NL_TR_N("LayerPage", "%n layer(s) (is|are) selected. Ctrl+G makes them a block.")
                       .counted(std::ssize(selection.layers));
        m_empty->setText(RichText(note, type::faded));
        return;
    }

    // A use's settings change with its block.
    const bool hasBlock = runsKnownBlock(m_document.model(), *layer->layer);
    std::string settings = hasBlock ? "block" : "";
    for (const Attribute& attribute : hasBlock ? schemaFor(m_document.model(), *layer) : Schema())
        settings += attribute.key + toJson(attribute.fallback);
    if (std::exchange(m_blockSettings, settings) != settings || layer->layer->id != m_layer || layer->type != m_type) {
        m_layer = layer->layer->id;
        m_type = layer->type;
        clearLayout(m_formSlot);
        QWidget* before = m_name;
        if (hasBlock) {
            QWidget* section = blockSection(m_document, m_layer);
            m_formSlot->addWidget(section);
            before = orderTabs(*before, *section);
        }
        m_form = new SchemaForm(m_document, schemaFor(m_document.model(), *layer), m_layer);
        m_formSlot->addWidget(m_form);
        m_lastField = orderTabs(*before, *m_form);
        m_tile->update();
        showName();
    } else if (m_nameProblem->isHidden() && m_name->text().trimmed() != qt(layer->layer->name)) {
        showName();
    }
    m_typeName->setLabel(RichText(qt(layer->layer->type) + " ▾", type::detail.in(&Theme::secondary)));
    m_typeName->setToolTip(m_type ? plainTip(translated(m_type->help)) : QString());
    m_form->refresh();

    clearLayout(m_backend);
    addBackend();
    m_facts->refresh();
    if (m_note->text() != qt(layer->layer->note))
        m_note->setText(qt(layer->layer->note));
    clearLayout(m_silenced);
    addSilenced(*layer->layer);
    setTabOrder(orderTabs(*m_lastField, *m_facts), m_note);
}

void LayerPage::followRun()
{
    const Seat* seat = selectedSeat(m_document, m_worker.seating());
    m_steer->steer(seat ? std::optional(m_document.selection().only()) : std::nullopt);
    m_inside->showLayer(seat ? seat->layer : "");
    // The layer's inside comes before its settings only while it changes.
    auto* sections = static_cast<QBoxLayout*>(m_content->layout());
    if (const int place = sections->indexOf(m_steer) + (m_worker.active() ? 1 : 2);
        sections->indexOf(m_inside) != place) {
        sections->removeWidget(m_inside);
        sections->insertWidget(place, m_inside);
    }
}

void LayerPage::addBackend()
{
    const Seat* seat = selectedSeat(m_document, m_worker.seating());
    if (!seat)
        return;
    QBoxLayout* lines = addSection(m_backend, tr("Back end"));
    for (const std::size_t index : seat->fallbacks) {
        const Fallback& fallback = m_worker.seating().fallbacks()[index];
        const StepDown& what = fallback.what;
        const bool byKernel = what.from == what.to && !fallback.kernelBefore.empty();
        auto* left = new Label(
            RichText(byKernel ? Message::verbatim(fallback.kernelBefore) : backendTitle(what.from), type::secondary));
        left->setIcon(Icon::Unavailable, &Theme::faded);
        addPair(lines, left, RichText(tr("left at step %1").arg(numberText(fallback.step)), type::detail));
        QBoxLayout* indented = row(nullptr, {22, 0, 0, 4});
        indented->addWidget(new Label(RichText(reasonOf(what), type::detail), Label::Flow::Wrap));
        lines->addLayout(indented);
    }
    const bool steppedDown = seat->steppedDown();
    auto* current = new Label(RichText(backendTitle(seat->backend), type::medium));
    current->setIcon(steppedDown ? Icon::StepDown : Icon::Good, steppedDown ? &Theme::warning : &Theme::good);
    addPair(lines, current, RichText(qt(seat->kernel), type::detail));
    if (seat->timed && seat->milliseconds() > 0)
        addPair(lines, new Label(RichText(tr("Time in a step"), type::secondary)),
                RichText(NL_TR("LayerPage", "{layer} of {step}")
                             .with("layer", millisecondsText(seat->milliseconds()))
                             .with("step", millisecondsText(*m_worker.seating().stepMilliseconds())),
                         type::medium));
}

void LayerPage::addSilenced(const Layer& layer)
{
    for (const std::string& code : layer.silenced) {
        const Explanation* explanation = explanationOf(code);
        auto* label = new Label(RichText(explanation ? explanation->title : Message::verbatim(code), type::secondary));
        auto* show = new Button(tr("Show again"), Button::Kind::Link);
        label->setIcon(Icon::Silence, &Theme::faded);
        connect(show, &Button::clicked, this,
                [this, code] { m_document.edit(setSilenced(m_document.model(), m_layer, code, false)); });
        QBoxLayout* line = row(nullptr, {0, 4, 0, 0}, 8);
        line->addWidget(label, 1);
        line->addWidget(show);
        m_silenced->addLayout(line);
    }
}

} // namespace netloom::gui
