#include "panels/LayerPage.h"

#include "devices/Devices.h"
#include "graph/Diff.h"
#include "graph/Edits.h"
#include "panels/Fields.h"
#include "panels/SchemaForm.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "worker/SeatingWords.h"
#include "worker/Worker.h"

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr int lineHeight = 24;

void addPair(QBoxLayout* lines, Label* name, const RichText& value)
{
    QBoxLayout* line = row(nullptr, {}, 8);
    name->setFixedHeight(20);
    line->addWidget(name, 1);
    line->addWidget(new Label(value));
    lines->addLayout(line);
}

struct ShapeLine {
    QString name;
    std::optional<Shape> shape;
};

void drawShapes(QPainter& painter, const QRectF& rect, const std::vector<ShapeLine>& lines, const QString& unknown)
{
    std::string roles;
    for (const ShapeLine& line : lines)
        for (const char role : line.shape ? line.shape->axes : "")
            if (roles.find(role) == std::string::npos)
                roles += role;
    const double pitch =
        std::min(roles.size() == 1 ? 96.0 : 52.0, (rect.width() - 48) / std::max<double>(1, roles.size()));
    const auto cell = [&](char role, std::size_t line) {
        return QRectF(rect.right() - pitch * double(roles.size() - roles.find(role)), double(line) * lineHeight,
                      pitch - 8, lineHeight - 4);
    };
    for (const char role : roles)
        RichText(QString(QLatin1Char(role)), type::role).draw(painter, cell(role, 0), Qt::AlignRight);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ShapeLine& line = lines[index];
        const QRectF whole(0, double(index) * lineHeight, rect.width() - 8, lineHeight - 4);
        RichText(line.name, index == 0 ? type::heading : type::secondary).draw(painter, whole);
        if (index > 0 && !line.shape)
            RichText(unknown, type::faded).draw(painter, whole, Qt::AlignRight);
        for (const char role : line.shape ? line.shape->axes : "") {
            const std::int64_t size = line.shape->size(role);
            const QRectF area = cell(role, index);
            if (size == 0)
                drawBox(painter, QRectF(area.right() - 24, area.top(), 32, area.height()),
                        {.fill = tint(&Theme::error, &Theme::panel), .radius = 4});
            RichText(size == varyingSize ? QStringLiteral("T") : numberText(size),
                     size == 0 ? type::heading.in(&Theme::error) : type::medium)
                .draw(painter, area, Qt::AlignRight);
        }
    }
}

constexpr int stepHeight = 40;

void drawTrail(QPainter& painter, const QRectF& rect, const Diagnostic& diagnostic)
{
    const std::vector<SizeStep>& trail = diagnostic.trail;
    // The steps before the cause are not at fault.
    const auto cause =
        std::size_t(std::ranges::find(trail, diagnostic.causeId, &SizeStep::layer) - trail.begin()) % trail.size();
    for (std::size_t index = 0; index < trail.size(); ++index) {
        const SizeStep& step = trail[index];
        const Ink ink = index < cause ? &Theme::faded : severityInk(diagnostic.severity);
        const QRectF line(22, double(index) * stepHeight, rect.width() - 30, 20);
        const QPointF bullet(7, line.center().y());
        if (index + 1 < trail.size())
            painter.fillRect(QRectF(6, bullet.y(), 2, stepHeight), mixed(theme().*ink, theme().panel, 0.35));
        if (step.layer == diagnostic.layerId) {
            drawIcon(painter, squareAt(bullet, 14), severityIcon(diagnostic.severity), theme().*ink);
        } else if (step.layer == diagnostic.causeId) {
            drawDot(painter, bullet, 5, theme().panel);
            drawIcon(painter, squareAt(bullet, 16), Icon::Cause, theme().*ink);
        } else {
            drawDot(painter, bullet, 3.5, theme().*ink);
        }
        const RichText sum =
            RichText(step.arithmetic, type::secondary) + RichText("  " + numberText(step.size), type::heading.in(ink));
        const double nameWidth = std::max(48.0, line.width() - sum.width() - 8);
        RichText(qt(step.path), type::heading)
            .draw(painter, QRectF(line.topLeft(), QSizeF(nameWidth, 20)), Qt::AlignLeft, Qt::ElideMiddle);
        sum.draw(painter, line.adjusted(nameWidth, 0, 0, 0), Qt::AlignRight);
        RichText(step.settings, type::detail).draw(painter, line.translated(0, 16));
    }
}

} // namespace

LayerPage::LayerPage(Document& document, const Worker& worker)
    : m_document(document), m_worker(worker), m_empty(new Label({}, Label::Flow::Wrap)), m_content(new QWidget),
      m_name(new LiveEdit), m_typeName(new Label), m_nameProblem(new Label({}, Label::Flow::Wrap)),
      m_backend(column(nullptr)), m_formSlot(column(nullptr)), m_facts(column(nullptr))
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
    names->addWidget(m_typeName);
    QBoxLayout* header = row(nullptr, {0, 3, 0, 0}, 10);
    header->addWidget(m_tile);
    header->addLayout(names, 1);
    QBoxLayout* sections = column(m_content);
    QBoxLayout* top = addSection(sections, {});
    top->setContentsMargins(12, 8, 12, 11);
    top->addLayout(header);
    top->addWidget(m_nameProblem);
    m_nameProblem->hide();
    for (QBoxLayout* part : {m_backend, m_formSlot, m_facts})
        sections->addLayout(part);

    QBoxLayout* page = column(this);
    QBoxLayout* note = column(nullptr, {12, 14, 12, 0});
    note->addWidget(m_empty);
    page->addWidget(m_content);
    page->addLayout(note);
    page->addStretch(1);

    connect(m_name, &QLineEdit::textEdited, this, &LayerPage::rename);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_document.endGesture();
        showName();
    });
    connect(&document, &Document::replaced, this, [this] { m_layer = LayerId::None; });
    connect(&document, &Document::selectionChanged, this, &LayerPage::refresh);
    connect(&document, &Document::diagnosticsChanged, this, &LayerPage::refresh);
    connect(&worker, &Worker::seatsChanged, this, &LayerPage::refresh);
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

void LayerPage::rename(const QString& name)
{
    // Each keystroke starts from the model before the first, so that a half-typed name leaves no trace.
    if (!m_renaming || !diff(m_renaming->latest, m_document.model()).empty())
        m_renaming = Renaming{.before = m_document.model()};
    try {
        m_nameProblem->hide();
        m_renaming->latest = renameLayer(m_renaming->before, m_layer, name.trimmed().toStdString());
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
    if (const AnalysedLayer* layer = m_document.analysis().find(m_layer))
        m_name->setText(qt(layer->layer->name));
}

void LayerPage::refresh()
{
    const Selection& selection = m_document.selection();
    const AnalysedLayer* layer = m_document.analysis().find(selection.only());
    m_content->setVisible(layer);
    m_empty->setVisible(!layer);
    if (!layer) {
        m_layer = LayerId::None;
        Message note = NL_TR("LayerPage", "Select a layer to see and change its settings.");
        if (selection.wire)
            note = NL_TR("LayerPage", "A wire is selected. Delete removes it.");
        else if (selection.layers.size() > 1)
            note = NL_TR_N("LayerPage", "%n layer(s) (is|are) selected. Drag to move, or press Delete.")
                       .counted(std::ssize(selection.layers));
        m_empty->setText(RichText(note, type::faded));
        return;
    }

    if (layer->layer->id != m_layer || layer->type != m_type) {
        m_layer = layer->layer->id;
        m_type = layer->type;
        Schema schema = m_type ? m_type->attributes : Schema();
        if (!m_type || m_type->mostInputs > 0)
            schema.push_back(inputsAttribute());
        clearLayout(m_formSlot);
        m_form = new SchemaForm(m_document, std::move(schema), m_layer);
        m_formSlot->addWidget(m_form);
        orderTabs(*m_name, *m_form);
        m_tile->update();
        showName();
    } else if (m_nameProblem->isHidden() && m_name->text().trimmed() != qt(layer->layer->name)) {
        showName();
    }
    m_typeName->setText(RichText(qt(layer->layer->type), type::detail.in(&Theme::secondary)));
    m_typeName->setToolTip(m_type ? plainTip(translated(m_type->help)) : QString());
    m_form->refresh();

    clearLayout(m_backend);
    addBackend();
    clearLayout(m_facts);
    addShapes(*layer);
    for (const Diagnostic& diagnostic : m_document.diagnostics())
        if (diagnostic.layerId == m_layer && !diagnostic.trail.empty())
            addTrail(diagnostic);
    const bool sound = layer->state != AnalysedLayer::State::Waiting;
    addPair(addSection(m_facts, tr("Cost")), new Label(RichText(tr("Parameters"), type::secondary)),
            sound ? RichText(numberText(layer->parameters), type::medium) : RichText(tr("unknown"), type::faded));
}

void LayerPage::addBackend()
{
    const Seat* seat = m_worker.seating().seatOf(m_layer);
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
        indented->addWidget(new Label(RichText(what.reason, type::detail), Label::Flow::Wrap));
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

void LayerPage::addShapes(const AnalysedLayer& layer)
{
    std::vector<ShapeLine> lines{{.name = tr("Shape")}};
    for (const LayerIndex input : layer.inputs)
        lines.push_back({.name = layer.inputs.size() == 1 ? tr("In") : tr("In %1").arg(lines.size()),
                         .shape = input == none ? std::nullopt : m_document.analysis().layers[input].shape});
    if (!layer.type || !layer.type->isLoss())
        lines.push_back({.name = tr("Out"), .shape = layer.shape ? layer.shape : layer.attempted});

    auto* table = new Picture(
        [lines](QPainter& painter, const QRectF& rect) { drawShapes(painter, rect, lines, tr("unknown")); });
    table->setFixedHeight(int(lines.size()) * lineHeight - 4);
    QStringList spoken;
    for (const ShapeLine& line : lines)
        spoken.append(line.shape ? line.name + ' ' + qt(line.shape->text()) : line.name);
    table->setAccessibleName(spoken.join(", "));
    addSection(m_facts, {})->addWidget(table);
}

void LayerPage::addTrail(const Diagnostic& diagnostic)
{
    const std::vector<SizeStep>& trail = diagnostic.trail;
    const QString title = translated(NL_TR("LayerPage", "Why the {axis} is {size}")
                                         .with("axis", roleName(trail.back().role))
                                         .with("size", trail.back().size));
    auto* steps =
        new Picture([diagnostic](QPainter& painter, const QRectF& rect) { drawTrail(painter, rect, diagnostic); });
    steps->setFixedHeight(int(trail.size()) * stepHeight - 6);
    QStringList spoken;
    for (const SizeStep& step : trail)
        spoken.append(qt(step.path) + ' ' + translated(step.arithmetic) + ' ' + numberText(step.size));
    steps->setAccessibleName(spoken.join(", "));
    addSection(m_facts, title)->addWidget(steps);
}

} // namespace netloom::gui
