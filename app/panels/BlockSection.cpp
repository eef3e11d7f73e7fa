#include "panels/BlockSection.h"

#include "document/Background.h"
#include "panels/SchemaForm.h"
#include "theme/Widgets.h"

#include <QLineEdit>

namespace netloom::gui {

QWidget* blockSection(Document& document, LayerId use)
{
    auto* section = new QWidget;
    auto* name = new QLineEdit;
    auto* problem = new Label({}, Label::Flow::Wrap);
    auto* open = new Button(translated(NL_TR("BlockSection", "Open")), Button::Kind::Outlined, Icon::Block);
    name->setObjectName("blockName");
    name->setAccessibleName(translated(NL_TR("BlockSection", "Block name")));
    name->setToolTip(translated(NL_TR("BlockSection", "Renames the block for all its uses.")));
    name->setFixedHeight(26);
    QBoxLayout* lines = addSection(column(section), translated(NL_TR("BlockSection", "Runs the block")));
    QBoxLayout* line = row(nullptr, {}, 8);
    line->addWidget(name, 1);
    line->addWidget(open);
    lines->addLayout(line);
    lines->addWidget(problem);
    problem->hide();

    const auto blockName = [&document, use] {
        const Layer* layer = document.model().find(use);
        return layer ? blockUsedBy(*layer) : std::string();
    };
    const auto showName = [name, blockName] {
        if (!name->isModified())
            name->setText(qt(blockName()));
    };
    showName();
    QObject::connect(&document, &Document::modelChanged, section, showName);
    QObject::connect(open, &Button::clicked, section, [&document, use] { document.enterUse(use); });
    QObject::connect(
        name, &QLineEdit::editingFinished, section,
        [=, &document] {
            if (!name->isModified())
                return;
            name->setModified(false);
            const Message failure = failureOf([&] {
                document.edit(renameBlock(document.model(), blockName(), name->text().trimmed().toStdString()));
            });
            problem->setText(RichText(failure, type::detail.in(&Theme::error)));
            problem->setVisible(!failure.empty());
            showName();
        },
        // The field may lose the focus while the inspector is being rebuilt.
        Qt::QueuedConnection);
    return section;
}

} // namespace netloom::gui
