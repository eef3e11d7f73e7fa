#include "panels/LayerFacts.h"

#include "base/Text.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Forecast.h"
#include "panels/SchemaForm.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QLocale>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

constexpr int lineHeight = 24;

using ShapeLine = LayerFacts::ShapeLine;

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

/// Arithmetic can give -1, which otherwise stands for a length that varies.
QString sizeText(const SizeStep& step)
{
    return step.size == varyingSize && !step.before ? QStringLiteral("T") : numberText(step.size);
}

void drawTrail(QPainter& painter, const QRectF& rect, const Diagnostic& diagnostic)
{
    const std::vector<SizeStep>& trail = diagnostic.trail;
    // The steps before the cause are not at fault.
    const auto cause =
        std::size_t(std::ranges::find(trail, diagnostic.causeIndex, &SizeStep::index) - trail.begin()) % trail.size();
    for (std::size_t index = 0; index < trail.size(); ++index) {
        const SizeStep& step = trail[index];
        const Ink ink = index < cause ? &Theme::faded : severityInk(diagnostic.severity);
        const QRectF line(22, double(index) * stepHeight, rect.width() - 30, 20);
        const QPointF bullet(7, line.center().y());
        if (index + 1 < trail.size())
            painter.fillRect(QRectF(6, bullet.y(), 2, stepHeight), mixed(theme().*ink, theme().panel, 0.35));
        if (step.index == diagnostic.layerIndex) {
            drawIcon(painter, squareAt(bullet, 14), severityIcon(diagnostic.severity), theme().*ink);
        } else if (step.index == diagnostic.causeIndex) {
            drawDot(painter, bullet, 5, theme().panel);
            drawIcon(painter, squareAt(bullet, 16), Icon::Cause, theme().*ink);
        } else {
            drawDot(painter, bullet, 3.5, theme().*ink);
        }
        const RichText sum =
            RichText(step.arithmetic, type::secondary) + RichText("  " + sizeText(step), type::heading.in(ink));
        const double nameWidth = std::max(48.0, line.width() - sum.width() - 8);
        RichText(qt(step.path), type::heading)
            .draw(painter, QRectF(line.topLeft(), QSizeF(nameWidth, 20)), Qt::AlignLeft, Qt::ElideMiddle);
        sum.draw(painter, line.adjusted(nameWidth, 0, 0, 0), Qt::AlignRight);
        RichText(step.settings, type::detail).draw(painter, line.translated(0, 16));
    }
}

void addCost(QBoxLayout* lines, const Message& name, const RichText& value)
{
    addPair(lines, new Label(RichText(name, type::secondary)), value);
}

Message parametersName()
{
    return NL_TR("LayerFacts", "Parameters");
}

Message multiplyAddsName(const Document& document)
{
    const std::int64_t length = document.costs().length;
    return length > 0 ? NL_TR("LayerFacts", "Multiply-adds, T = {length}").with("length", length)
                      : NL_TR("LayerFacts", "Multiply-adds");
}

RichText countText(double count)
{
    return {QLocale().toString(count, 'f', 0), type::medium};
}

RichText memoryText(const Document& document, double bytes)
{
    if (document.forecast())
        return {qt(byteCount(bytes)).replace('.', QLocale().decimalPoint()), type::medium};
    if (document.analysis().hasErrors())
        return {NL_TR("LayerFacts", "unknown until fixed"), type::faded};
    return {document.analysis().graph.heads.empty() ? NL_TR("LayerFacts", "needs a loss") : Message::verbatim("…"),
            type::faded};
}

} // namespace

LayerFacts::LayerFacts(Document& document)
    : m_document(document), m_sizes(column(nullptr)), m_costs(column(nullptr)), m_costsDelay(new QTimer(this))
{
    QBoxLayout* page = column(this);
    page->addLayout(m_sizes);
    page->addLayout(m_costs);
    // Costs take a pass over the whole network, so after an edit the shapes are painted first.
    m_costsDelay->setSingleShot(true);
    m_costsDelay->setInterval(100);
    connect(m_costsDelay, &QTimer::timeout, this, &LayerFacts::showCosts);
    connect(&document, &Document::forecastChanged, this, &LayerFacts::showCosts);
    for (const auto signal : {&Document::replaced, &Document::levelChanged})
        connect(&document, signal, this, [this] { m_costedLayer = LayerId::None; });
}

void LayerFacts::refresh()
{
    const AnalysedLayer* layer = m_document.level().find(m_document.selection().only());
    std::vector<const Diagnostic*> traced;
    for (const Diagnostic& diagnostic : m_document.diagnostics())
        if (layer && !diagnostic.trail.empty() && m_document.level().holderOf(diagnostic.layerIndex) == layer->source)
            traced.push_back(&diagnostic);
    std::string outline;
    if (layer) {
        listShapes(*layer);
        if (layer->shape && traced.empty() && m_tracedRole == 0)
            outline = std::to_string(m_shapes.size()) + layer->shape->axes + (layer->shape->varies() ? "?" : "");
    }
    if (std::exchange(m_outline, outline) != outline || outline.empty()) {
        clearLayout(m_sizes);
        if (layer)
            addShapes(*layer);
        for (const Diagnostic* diagnostic : traced)
            addTrail(*diagnostic);
    }
    if (layer) {
        QStringList spoken;
        for (const ShapeLine& line : m_shapes)
            spoken.append(line.shape ? line.name + ' ' + qt(line.shape->text()) : line.name);
        m_table->setAccessibleName(spoken.join(", "));
        m_table->update();
    }
    if (m_costedLayer != m_document.selection().only())
        showCosts();
    else if (!m_costsDelay->isActive())
        m_costsDelay->start();
}

void LayerFacts::listShapes(const AnalysedLayer& layer)
{
    m_shapes = {{.name = tr("Shape")}};
    for (const LayerIndex input : layer.inputs)
        m_shapes.push_back({.name = layer.inputs.size() == 1 ? tr("In") : tr("In %1").arg(m_shapes.size()),
                            .shape = input == none ? std::nullopt : m_document.level().layers[input].shape});
    if (!layer.type || !layer.type->isLoss())
        m_shapes.push_back({.name = tr("Out"), .shape = layer.shape ? layer.shape : layer.attempted});
}

void LayerFacts::addShapes(const AnalysedLayer& layer)
{
    m_table = new Picture(
        [this](QPainter& painter, const QRectF& rect) { drawShapes(painter, rect, m_shapes, tr("unknown")); });
    m_table->setFixedHeight(int(m_shapes.size()) * lineHeight - 4);
    QBoxLayout* section = addSection(m_sizes, {});
    section->addWidget(m_table);
    addTracer(layer, section);
}

void LayerFacts::addTrail(const Diagnostic& diagnostic)
{
    const std::vector<SizeStep>& trail = diagnostic.trail;
    const QString title = translated(NL_TR("LayerPage", "Why the {axis} is {size}")
                                         .with("axis", roleName(trail.back().role))
                                         .with("size", Message::verbatim(sizeText(trail.back()).toStdString())));
    auto* steps =
        new Picture([diagnostic](QPainter& painter, const QRectF& rect) { drawTrail(painter, rect, diagnostic); });
    steps->setFixedHeight(int(trail.size()) * stepHeight - 6);
    QStringList spoken;
    for (const SizeStep& step : trail)
        spoken.append(qt(step.path) + ' ' + translated(step.arithmetic) + ' ' + numberText(step.size));
    steps->setAccessibleName(spoken.join(", "));
    addSection(m_sizes, title)->addWidget(steps);
}

void LayerFacts::addTracer(const AnalysedLayer& layer, QBoxLayout* lines)
{
    if (!layer.shape || layer.shape->rank() == 0)
        return;
    QBoxLayout* line = row(nullptr, {0, 2, 0, 0}, 2);
    line->addWidget(new Label(RichText(tr("Trace a size"), type::secondary)), 1);
    for (const char role : layer.shape->axes) {
        if (layer.shape->size(role) == varyingSize)
            continue;
        const bool isTraced = role == m_tracedRole;
        auto* button =
            new Button(RichText(QString(QLatin1Char(role)), isTraced ? type::heading.in(&Theme::accent) : type::medium),
                       isTraced ? Button::Kind::Outlined : Button::Kind::Flat);
        const QString name = translated(NL_TR("LayerPage", "Trace the {axis}").with("axis", roleName(role)));
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFixedHeight(22);
        connect(button, &Button::clicked, this, [this, role, name] {
            m_tracedRole = role == m_tracedRole ? '\0' : role;
            refresh();
            // The button has been made anew.
            for (QWidget* child : findChildren<QWidget*>())
                if (child->accessibleName() == name && !child->testAttribute(Qt::WA_WState_ExplicitShowHide))
                    child->setFocus();
        });
        line->addWidget(button);
    }
    lines->addLayout(line);
    if (!layer.shape->has(m_tracedRole) || layer.shape->size(m_tracedRole) == varyingSize)
        return;
    const Analysis& analysis = m_document.analysis();
    Diagnostic trace{.severity = Severity::Note,
                     .trail = explainSize(analysis, analysis.graph.values[layer.value].origin(m_tracedRole))};
    std::erase_if(trace.trail, [](const SizeStep& step) { return step.before == step.size; });
    if (!trace.trail.empty())
        addTrail(trace);
}

void LayerFacts::showCosts()
{
    clearLayout(m_costs);
    m_costedLayer = m_document.selection().only();
    const Level& level = m_document.level();
    const AnalysedLayer* layer = level.find(m_document.selection().only());
    if (!layer)
        return;
    const MemoryForecast* forecast = m_document.forecast();
    double multiplyAdds = 0;
    double bytes = 0;
    for (std::size_t index = 0; index < level.holders.size(); ++index) {
        if (level.holders[index] != layer - level.layers.data())
            continue;
        multiplyAdds += double(m_document.costs().layers[index].multiplyAdds);
        bytes += forecast ? forecast->layerBytes[index] : 0;
    }
    const bool isSound = layer->state == AnalysedLayer::State::Sound;
    const RichText unknown(tr("unknown"), type::faded);
    QBoxLayout* lines = addSection(m_costs, tr("Cost"));
    addCost(lines, parametersName(),
            layer->state == AnalysedLayer::State::Waiting ? unknown : countText(double(layer->parameters)));
    addCost(lines, multiplyAddsName(m_document), isSound ? countText(multiplyAdds) : unknown);
    if (const LayerIndex carrier = m_document.analysis().carrierOf(level.scope, layer->source); carrier != none)
        if (const auto& field = m_document.costs().layers[carrier].field)
            addCost(lines, NL_TR("LayerFacts", "Receptive field"), RichText(field->text(), type::medium));
    addCost(lines, NL_TR("LayerFacts", "Memory in training"), memoryText(m_document, bytes));
}

QWidget* networkCosts(Document& document)
{
    auto* costs = new QWidget;
    QBoxLayout* page = column(costs);
    const auto refresh = [&document, page] {
        clearLayout(page);
        const Analysis& analysis = document.analysis();
        if (!document.selection().empty() || analysis.layers.empty())
            return;
        const MemoryForecast* forecast = document.forecast();
        QBoxLayout* lines = addSection(page, translated(NL_TR("LayerFacts", "The whole network")));
        addCost(lines, parametersName(), countText(double(analysis.parameters())));
        addCost(lines, multiplyAddsName(document), countText(double(document.costs().multiplyAdds)));
        addCost(lines, NL_TR("LayerFacts", "Memory in training"),
                memoryText(document, forecast ? forecast->total() : 0));
        if (forecast)
            lines->addWidget(
                new Label(RichText(NL_TR("LayerFacts", "On the CPU, in batches of {size}. The data comes on top.")
                                       .with("size", forecast->batchSize),
                                   type::detail),
                          Label::Flow::Wrap));
    };
    for (const auto signal : {&Document::diagnosticsChanged, &Document::selectionChanged, &Document::forecastChanged})
        QObject::connect(&document, signal, costs, refresh);
    return costs;
}

} // namespace netloom::gui
