#include "panels/SteerSection.h"

#include "analysis/SettingList.h"
#include "panels/Fields.h"
#include "panels/SchemaForm.h"
#include "theme/Widgets.h"
#include "training/Course.h"
#include "worker/Worker.h"

#include <utility>

namespace netloom::gui {

SteerSection::SteerSection(Worker& worker) : m_worker(worker)
{
    setObjectName("steer");
    column(this);
    hide();
    connect(&worker, &Worker::steered, this, &SteerSection::showValues);
    connect(&worker, &Worker::stateChanged, this, [this] {
        if (m_worker.steerable() != m_wasSteerable)
            rebuild();
    });
}

void SteerSection::steer(std::optional<LayerId> layer)
{
    if (std::exchange(m_layer, layer) != layer)
        rebuild();
}

void SteerSection::rebuild()
{
    m_wasSteerable = m_worker.steerable();
    // Hiding a field finishes it, which must not send what is half typed.
    for (const std::shared_ptr<Row>& entry : std::exchange(m_rows, {}))
        entry->typed.reset();
    clearLayout(layout());
    if (m_layer && m_wasSteerable)
        forEachSetting(m_worker.model(), [this](const ListedSetting& setting, const Attribute& attribute) {
            // A block's setting may decide sizes too.
            if (setting.layer != m_layer || !setting.applies || setting.value.isNull() || setting.value.isText() ||
                !isSteerable(setting.key) || attribute.key.starts_with("settings."))
                return;
            m_rows.push_back(std::make_shared<Row>(Row{.attribute = attribute, .value = setting.value}));
            m_rows.back()->attribute.key = setting.key;
        });
    setVisible(!m_rows.empty());
    if (m_rows.empty())
        return;

    QBoxLayout* lines = addSection(static_cast<QBoxLayout*>(layout()), {});
    addPair(lines, new Label(RichText(tr("Steer"), type::heading)), RichText(tr("from the next step"), type::detail));
    for (const std::shared_ptr<Row>& entry : m_rows) {
        entry->field =
            Field::create(entry->attribute, {.changed = [entry](const Value& value) { entry->typed = value; },
                                             .finished = [this, entry] { send(*entry); }});
        entry->field->setObjectName("steer " + qt(entry->attribute.key));
        entry->field->setFixedWidth(96);
        QBoxLayout* line = row(nullptr, {}, 4);
        line->addWidget(new Label(RichText(entry->attribute.label, type::secondary)), 1);
        line->addWidget(entry->field);
        lines->addLayout(line);
    }
    showValues();
}

void SteerSection::showValues()
{
    const Model model = m_rows.empty() ? Model() : m_worker.model();
    for (const std::shared_ptr<Row>& entry : m_rows) {
        // The length may have been given in steps, or when the run was resumed.
        const bool isLength = isLimit(entry->attribute.key) && m_worker.progress().epochs > 0;
        entry->value = isLength ? m_worker.progress().epochs : settingAt(model, entry->attribute.key).first.value;
        if (!entry->typed)
            entry->field->display(entry->value, entry->value, false);
    }
}

void SteerSection::send(Row& entry)
{
    const Value value = std::exchange(entry.typed, std::nullopt).value_or(entry.value);
    const bool isWrong = value.isNull() || !accepts(entry.attribute, value);
    entry.field->display(value, value, isWrong);
    entry.field->setToolTip(plainTip(translated(isWrong ? expectation(entry.attribute) : entry.attribute.help)));
    if (!isWrong && std::exchange(entry.value, value) != value)
        m_worker.change({.key = entry.attribute.key, .value = value});
}

} // namespace netloom::gui
