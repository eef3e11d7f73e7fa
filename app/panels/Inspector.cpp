#include "panels/Inspector.h"

#include "layers/ModelSchema.h"
#include "panels/LayerPage.h"
#include "panels/SchemaForm.h"
#include "panels/SteerSection.h"
#include "theme/Widgets.h"

#include <QStackedWidget>

#include <algorithm>

namespace netloom::gui {

Inspector::Inspector(Document& document, Worker& worker, QAction* changeType)
    : m_tabs(new Tabs({tr("Layer"), tr("Data"), tr("Training")})),
      m_layerPage(new LayerPage(document, worker, changeType))
{
    setMinimumWidth(240);
    setAccessibleName(tr("Inspector"));
    auto* pages = new QStackedWidget;
    QBoxLayout* layout = column(this);
    layout->addWidget(tabStrip(m_tabs));
    layout->addWidget(pages, 1);
    pages->addWidget(scrolling(m_layerPage));

    for (const bool data : {true, false}) {
        Schema schema = modelSchema();
        std::erase_if(schema,
                      [data](const Attribute& attribute) { return attribute.key.starts_with("data.") != data; });
        auto* page = new QWidget;
        auto* form = new SchemaForm(document, schema);
        QBoxLayout* parts = column(page);
        if (!data) {
            auto* steering = new SteerSection(worker);
            steering->steer(LayerId::None);
            parts->addWidget(steering);
        }
        parts->addWidget(form);
        if (data) {
            QBoxLayout* note = column(nullptr, {12, 10, 12, 12});
            note->addWidget(
                new Label(RichText(tr("A source is a table, arrays, tagged text, a folder of images, or "
                                      "builtin:digits. Drop one on the window to train on it. Sequences come as a "
                                      "table with the columns sequence and time, or as arrays NAME and NAME_length."),
                                   type::detail),
                          Label::Flow::Wrap));
            parts->addLayout(note);
        }
        parts->addStretch(1);
        const int index = pages->addWidget(scrolling(page));
        const auto refreshIfOpen = [this, form, index] {
            if (m_tabs->currentIndex() == index)
                form->refresh();
        };
        connect(&document, &Document::diagnosticsChanged, form, refreshIfOpen);
        connect(m_tabs, &Tabs::currentChanged, form, refreshIfOpen);
        connect(&document, &Document::settingRevealed, form, [this, form, index, schema](const std::string& key) {
            if (!findAttribute(schema, key))
                return;
            m_tabs->setCurrentIndex(index);
            form->focusOn(key);
        });
    }

    connect(m_tabs, &Tabs::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(&document, &Document::replaced, this, [this, &document] {
        // With no layer to show, the next thing to do with a finished network is to train it.
        m_tabs->setCurrentIndex(document.model().root.layers.empty() ? LayerTab : TrainingTab);
    });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (document.selection().only() != LayerId::None)
            m_tabs->setCurrentIndex(LayerTab);
    });
}

void Inspector::renameLayer()
{
    m_tabs->setCurrentIndex(LayerTab);
    m_layerPage->startRenaming();
}

void Inspector::editLayer()
{
    m_tabs->setCurrentIndex(LayerTab);
    m_layerPage->startEditing();
}

void Inspector::editNote()
{
    m_tabs->setCurrentIndex(LayerTab);
    m_layerPage->startNote();
}

} // namespace netloom::gui
