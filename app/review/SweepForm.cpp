#include "review/SweepForm.h"

#include "analysis/SettingList.h"
#include "layers/ModelSchema.h"
#include "theme/Widgets.h"
#include "training/Course.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace netloom::gui {

namespace {

QLineEdit* textBox(const QString& name, const QString& text)
{
    auto* box = new QLineEdit(text);
    box->setAccessibleName(name);
    box->setTextMargins(5, 0, 5, 0);
    box->setFixedHeight(24);
    return box;
}

std::int64_t countIn(const QLineEdit& box, std::int64_t most)
{
    const std::int64_t count = box.text().trimmed().toLongLong();
    if (count < 1 || count > most)
        throw Error(NL_TR("Diagnosis", "{key} must be {expectation}.")
                        .with("key", box.accessibleName().toStdString())
                        .with("expectation", expectation(Attribute{.least = 1, .most = double(most)})));
    return count;
}

} // namespace

SweepForm::SweepForm(const Model& model)
    : m_lines(column(nullptr, {}, 6)), m_method(choiceBox(tr("Search"), {tr("Grid"), tr("Random")})),
      m_count(textBox(tr("Values or trials"), "4")),
      m_epochs(textBox(tr("Epochs"), QString::number(modelSettings(model)["training.epochs"].integer()))),
      m_metric(choiceBox(tr("Compare by"), {tr("Loss"), tr("Accuracy"), tr("RMSE")})),
      m_prunes(new QCheckBox(tr("Stop weak trials early")))
{
    forEachSetting(model, [this](const ListedSetting& setting, const Attribute&) {
        if (setting.applies && setting.key.find('.') != std::string::npos)
            m_keys.append(qt(setting.key));
    });
    m_prunes->setChecked(true);
    m_count->setFixedWidth(56);
    m_epochs->setFixedWidth(56);
    auto* more = new Button(tr("Vary another setting"), Button::Kind::Flat, Icon::Plus);
    auto* counted = new Label;
    const auto showMethod = [this, counted] {
        counted->setText(
            RichText(m_method->currentIndex() == 0 ? tr("values a range") : tr("trials"), type::secondary));
    };
    showMethod();

    QBoxLayout* adding = row(nullptr, {}, 12);
    adding->addWidget(more);
    adding->addWidget(
        new Label(RichText(tr("Values are a list such as 16,32,64 or a range such as 0.0001..0.1"), type::detail),
                  Label::Flow::Line, Qt::AlignRight),
        1);
    QBoxLayout* how = row(nullptr, {}, 8);
    for (QWidget* part : std::array<QWidget*, 3>{m_method, m_count, counted})
        how->addWidget(part);
    how->addStretch(1);
    for (QWidget* part : std::array<QWidget*, 2>{m_epochs, m_metric}) {
        how->addWidget(new Label(RichText(part->accessibleName(), type::secondary)));
        how->addWidget(part);
        how->addSpacing(8);
    }
    how->addWidget(m_prunes);
    QBoxLayout* page = column(this, {}, 8);
    page->addLayout(m_lines);
    page->addLayout(adding);
    page->addLayout(how);
    addAxis(rateKey, usualRates);

    connect(m_method, &QComboBox::currentIndexChanged, this, showMethod);
    connect(more, &Button::clicked, this, [this] {
        addAxis({}, {});
        m_axes.back().key->setFocus();
    });
}

void SweepForm::addAxis(const QString& key, const QString& values)
{
    const Axis axis{.key = new QComboBox, .values = textBox(tr("Values to try"), values)};
    axis.key->setAccessibleName(tr("Setting"));
    axis.key->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    axis.key->setEditable(true);
    axis.key->setInsertPolicy(QComboBox::NoInsert);
    axis.key->addItems(m_keys);
    axis.key->completer()->setCompletionMode(QCompleter::PopupCompletion);
    axis.key->completer()->setFilterMode(Qt::MatchContains);
    axis.key->setCurrentText(key);
    axis.key->setFixedHeight(24);
    auto* remove = new Button(Icon::Close, tr("Do not vary this"));
    auto* line = new QWidget;
    QBoxLayout* parts = row(line, {}, 8);
    parts->addWidget(axis.key, 3);
    parts->addWidget(axis.values, 2);
    parts->addWidget(remove);
    m_lines->addWidget(line);
    line->show();
    orderTabs(m_axes.empty() ? *static_cast<QWidget*>(this) : *m_axes.back().values->nextInFocusChain(), *line);
    m_axes.push_back(axis);
    connect(remove, &Button::clicked, this, [this, line, axis] {
        std::erase_if(m_axes, [&](const Axis& other) { return other.key == axis.key; });
        line->deleteLater();
    });
}

SweepSearch SweepForm::search(const Model& model) const
{
    const std::int64_t count = countIn(*m_count, mostTrials);
    SweepSearch search{.points = std::max<std::int64_t>(2, count)};
    if (m_method->currentIndex() == 1)
        search.random = count;
    for (const Axis& axis : m_axes)
        if (const QString key = axis.key->currentText().trimmed(); !key.isEmpty())
            search.axes.push_back(
                SweepAxis::parse(model, key.toStdString(), axis.values->text().trimmed().toStdString()));
    if (search.axes.empty())
        throw Error(NL_TR("Sweep", "Choose a setting to vary."));
    return search;
}

SweepState SweepForm::plan() const
{
    return {.metric = std::string(sweepMetrics[m_metric->currentIndex()]), .prunes = m_prunes->isChecked()};
}

std::int64_t SweepForm::epochs() const
{
    return countIn(*m_epochs, 1'000'000);
}

} // namespace netloom::gui
