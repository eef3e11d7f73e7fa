#include "panels/data/DataNotes.h"

#include "document/DataEdits.h"
#include "document/Document.h"
#include "layers/ModelSchema.h"
#include "panels/SchemaForm.h"
#include "panels/data/SampleTiles.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "training/Preview.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr int iconIndent = 22;

/// A fault has no field for the options that settle it, but its text names them.
QStringList optionsNamedIn(const Message& fault)
{
    static const QRegularExpression named(R"(\b(?:[Ss]et|settings?) (\w+))");
    QStringList options;
    for (const QRegularExpressionMatch& match : named.globalMatch(qt(fault.english())))
        options.append(match.captured(1));
    options.removeDuplicates();
    return options;
}

/// Null if the class has none.
const Value& weightOf(const Value& weights, const std::vector<ClassCount>& classes, std::size_t index)
{
    return weights.items().size() == classes.size() ? weights.items()[index] : weights[classes[index].name];
}

QWidget* classBar(const QString& name, int nameWidth, double length, Ink ink, const QString& amount,
                  const QString& weight)
{
    auto* bar = new Picture([=](QPainter& painter, const QRectF& rect) {
        constexpr int amountWidth = 54;
        const QRectF figures = rect.adjusted(0, 0, weight.isEmpty() ? 0 : -44, 0);
        RichText(name, {.ink = &Theme::secondary, .size = 11})
            .draw(painter, QRectF(rect.topLeft(), QSizeF(nameWidth, rect.height())));
        QRectF track(nameWidth + 8, rect.center().y() - 4, figures.width() - nameWidth - 8 - amountWidth, 8);
        drawBox(painter, track, {.fill = hoverColour(), .radius = 2});
        track.setWidth(std::max(2.0, track.width() * length));
        if (length > 0)
            drawBox(painter, track, {.fill = theme().*ink, .radius = 2});
        RichText(amount, type::strongDetail).draw(painter, figures, Qt::AlignRight);
        RichText(weight, type::detail.in(&Theme::accent)).draw(painter, rect, Qt::AlignRight);
    });
    bar->setFixedHeight(14);
    bar->setAccessibleName((name + ": " + amount + ' ' + weight).trimmed());
    bar->setToolTip(plainTip(bar->accessibleName()));
    return bar;
}

} // namespace

DataNotes::DataNotes(Document& document, std::function<void()> balance)
    : m_document(document), m_balance(std::move(balance)), m_parts(column(this))
{
    setObjectName("dataNotes");
}

void DataNotes::display(const DataPreview& preview, bool isTraining)
{
    clearLayout(m_parts);
    addFaults(preview);
    addClasses(preview, isTraining);
    addRemarks(preview);
    m_parts->addStretch(1);
}

void DataNotes::addSettingLinks(QBoxLayout* lines, const QStringList& options)
{
    for (const QString& option : options) {
        const Attribute* setting = findAttribute(modelSchema(), "data." + option.toStdString());
        if (!setting)
            continue;
        auto* link = new Button(tr("Set “%1”").arg(translated(setting->label)), Button::Kind::Link);
        link->setToolTip(plainTip(translated(setting->help)));
        connect(link, &Button::clicked, this,
                [this, key = setting->key] { m_document.reveal(Diagnostic{.attribute = key}); });
        QBoxLayout* line = row(nullptr, {iconIndent, 0, 0, 4});
        line->addWidget(link, 0, Qt::AlignLeft);
        lines->addLayout(line);
    }
}

void DataNotes::addFaults(const DataPreview& preview)
{
    constexpr std::size_t mostShown = 5;
    std::vector<Message> faults;
    for (std::size_t index = 0; index < preview.uses.size() && faults.size() < mostShown; ++index)
        if (Message fault = faultOf(preview.source->summary.fields[index]);
            !fault.empty() && preview.uses[index] != DataPreview::Use::Ignored && !preview.isCoded)
            faults.push_back(std::move(fault));
    const auto repeats = [&](const Message& fault) {
        return preview.fault.english().find(fault.english()) != std::string::npos;
    };
    if (!preview.fault.empty() && std::ranges::none_of(faults, repeats))
        faults.insert(faults.begin(), preview.fault);
    if (faults.empty())
        return;
    QBoxLayout* lines = addSection(m_parts, {});
    for (const Message& fault : faults) {
        auto* label = new Label(RichText(fault), Label::Flow::Wrap);
        label->setIcon(Icon::Error, &Theme::error);
        lines->addWidget(label);
        addSettingLinks(lines, optionsNamedIn(fault));
    }
}

void DataNotes::addClasses(const DataPreview& preview, bool isTraining)
{
    constexpr std::size_t mostShown = 12;
    const std::vector<ClassCount>& classes = preview.classes;
    if (classes.empty())
        return;
    const Value& weights = isTraining ? classWeights(m_document.model()) : Value();
    QBoxLayout* lines = addSection(m_parts, {});
    QBoxLayout* title = row(nullptr, {}, 8);
    lines->addLayout(title);
    title->addWidget(
        new Label(RichText(NL_TR_N("DataNotes", "%n class(es)").counted(std::ssize(classes)), type::heading)), 1);
    if (isTraining && (preview.canBalance || !weights.isNull())) {
        auto* button = new Button(weights.isNull() ? tr("Balance classes") : tr("Remove weights"));
        button->setObjectName("balance");
        button->setToolTip(plainTip(tr("Weights in the loss make rare classes count as much as common ones.")));
        connect(button, &Button::clicked, this, [this, balances = weights.isNull()] {
            balances ? m_balance() : m_document.edit(withoutClassWeights(m_document.model()));
        });
        title->addWidget(button);
    }
    lines->addSpacing(2);

    std::vector<std::size_t> order(classes.size());
    std::int64_t total = 0;
    double nameWidth = 0;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        order[index] = index;
        total += classes[index].count;
    }
    // Of many classes, the commonest and the rarest tell the balance.
    const bool isCut = classes.size() > mostShown;
    if (isCut) {
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return classes[index].count; });
        order.erase(order.begin() + mostShown / 2, order.end() - mostShown / 2);
    }
    for (const std::size_t index : order)
        nameWidth = std::max(nameWidth, RichText(qt(classes[index].name), type::detail).width());
    const auto largest = double(std::max<std::int64_t>(1, std::ranges::max(classes, {}, &ClassCount::count).count));
    const bool isLegend = !preview.samples.empty() && preview.samples.front().mask.elements() > 0;
    constexpr std::int64_t longestCount = 999'999;
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (isCut && place == mostShown / 2)
            lines->addWidget(new Label(RichText(
                NL_TR_N("DataNotes", "%n more").counted(std::int64_t(classes.size() - mostShown)), type::detail)));
        const ClassCount& one = classes[order[place]];
        const Value& weight = weightOf(weights, classes, order[place]);
        lines->addWidget(classBar(
            qt(one.name).simplified(), std::min(int(nameWidth) + 2, 96), double(one.count) / largest,
            isLegend ? maskInk(std::int64_t(order[place])) : &Theme::training,
            preview.classesAreSampled || largest > longestCount ? percentText(double(one.count) / double(total))
                                                                : numberText(one.count),
            weight.isNumber() ? "×" + measureText(weight.number()) : QString()));
    }
}

void DataNotes::addRemarks(const DataPreview& preview)
{
    constexpr std::size_t mostShown = 40;
    if (!preview.source || preview.source->summary.remarks.empty())
        return;
    std::vector<Remark> remarks = preview.source->summary.remarks;
    std::ranges::stable_partition(remarks, &Remark::isNotable);
    QBoxLayout* lines = addSection(m_parts, tr("How it was read"));
    for (const Remark& remark : std::span(remarks).first(std::min(mostShown, remarks.size()))) {
        auto* label = new Label(RichText(remark.text, {.ink = &Theme::secondary, .size = 11}), Label::Flow::Wrap);
        if (remark.isNotable)
            label->setIcon(Icon::Note, &Theme::accent);
        QBoxLayout* line = row(nullptr, {}, 8);
        line->addWidget(label, 1);
        lines->addLayout(line);
        const Attribute* setting = findAttribute(modelSchema(), "data." + remark.option);
        if (!setting)
            continue;
        auto* change = new Button(tr("Change"), Button::Kind::Link);
        change->setAccessibleName(tr("Change “%1”").arg(translated(setting->label)));
        change->setToolTip(plainTip(translated(setting->help)));
        connect(change, &Button::clicked, this,
                [this, key = setting->key] { m_document.reveal(Diagnostic{.attribute = key}); });
        line->addWidget(change, 0, Qt::AlignTop);
    }
    if (remarks.size() > mostShown)
        lines->addWidget(new Label(
            RichText(NL_TR_N("DataNotes", "%n more").counted(std::int64_t(remarks.size() - mostShown)), type::detail)));
}

} // namespace netloom::gui
