#include "panels/BackendControls.h"

#include "document/Document.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "theme/Widgets.h"
#include "worker/Machine.h"

#include <QCheckBox>
#include <QComboBox>

namespace netloom::gui {

BackendControls::BackendControls(Document& document, Machine& machine)
{
    auto* choice = new QComboBox;
    choice->setObjectName("backendChoice");
    choice->setAccessibleName(tr("Train on"));
    choice->setToolTip(plainTip(tr("For every run on this machine. It is not saved with the model.")));
    for (const BackendOption& option : backendOptions())
        choice->addItem(translated(option.title), int(option.choice));
    choice->setFixedWidth(choice->sizeHint().width() + 12);
    connect(choice, &QComboBox::activated, this,
            [&machine](int index) { machine.choose(backendOptions()[index].choice); });
    connect(&machine, &Machine::changed, this,
            [&machine, choice] { choice->setCurrentIndex(choice->findData(int(machine.choice()))); });

    const Attribute& setting = *findAttribute(modelSchema(), "training.fallback");
    auto* fallBack = new QCheckBox(translated(setting.label));
    fallBack->setObjectName("fallBack");
    fallBack->setToolTip(plainTip(translated(setting.help)));
    connect(fallBack, &QCheckBox::clicked, this,
            [&document, &setting](bool on) { document.edit(setByPath(document.model(), setting.key, on)); });
    connect(&document, &Document::modelChanged, this, [&document, &setting, fallBack] {
        fallBack->setChecked(modelSettings(document.model())[setting.key].flag());
    });

    auto* more = new Button(tr("GPU settings"), Button::Kind::Link);
    connect(more, &Button::clicked, this,
            [&document] { document.reveal(Diagnostic{.attribute = "training.workspace_mb"}); });

    QBoxLayout* line = row(this, {}, 8);
    line->addWidget(new Label(RichText(tr("Train on"), type::secondary)));
    line->addWidget(choice);
    line->addSpacing(8);
    line->addWidget(fallBack);
    line->addSpacing(4);
    line->addWidget(more);
}

} // namespace netloom::gui
