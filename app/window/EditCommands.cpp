#include "window/EditCommands.h"

#include "analysis/Freezing.h"
#include "canvas/Canvas.h"
#include "canvas/Choices.h"
#include "document/Background.h"
#include "document/BlockLibrary.h"
#include "window/Actions.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace netloom::gui {

namespace {

/// Without the marks of its access key.
QString plainText(const QAction& action)
{
    // Chinese and Japanese add theirs in brackets.
    static const QRegularExpression marks(R"(\(&\w\)|&)");
    return action.text().replace("&&", "\n").remove(marks).replace('\n', '&');
}

void listCommands(const QMenu& menu, const QString& path, const QString& submenu, std::vector<Choice>& choices)
{
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled() || action->isSeparator())
            continue;
        const QString label = plainText(*action);
        if (action->menu())
            listCommands(*action->menu(), path, label, choices);
        else
            choices.push_back(
                {.label = label.startsWith(submenu) ? label : submenu + ": " + label,
                 .keywords = path,
                 .detail =
                     [action] { return RichText(action->shortcut().toString(QKeySequence::NativeText), type::detail); },
                 .take = [action] { action->trigger(); }});
    }
}

} // namespace

EditCommands::EditCommands(const Actions& actions, Document& document, Canvas& canvas, Hooks hooks)
    : QObject(&canvas), m_actions(actions), m_document(document), m_canvas(canvas), m_hooks(std::move(hooks))
{
    connectClipboard();
    connectLayers();
    connectBlocks();
    connectLayout();
    for (const auto signal : {&Document::modelChanged, &Document::diagnosticsChanged, &Document::selectionChanged})
        connect(&document, signal, this, &EditCommands::update);
    update();
}

void EditCommands::on(QAction* action, const std::function<void()>& response)
{
    connect(action, &QAction::triggered, this, [this, response] {
        if (const Message failure = failureOf(response); !failure.empty())
            m_hooks.complain(failure);
    });
}

void EditCommands::connectClipboard()
{
    const auto copy = [this] { QApplication::clipboard()->setText(qt(selectionText(m_document))); };
    on(m_actions.undo, [this] { m_document.undo(); });
    on(m_actions.redo, [this] { m_document.redo(); });
    on(m_actions.copy, copy);
    on(m_actions.cut, [this, copy] {
        copy();
        removeSelection(m_document);
    });
    on(m_actions.paste,
       [this] { pasteText(m_document, QApplication::clipboard()->text().toStdString(), m_canvas.takePointedPlace()); });
    on(m_actions.duplicate, [this] { duplicateSelection(m_document); });
    on(m_actions.remove, [this] { removeSelection(m_document); });
    on(m_actions.removeAndRejoin, [this] { removeAndRejoin(m_document); });
    // In a field, its keys delete a word.
    m_actions.removeAndRejoin->setShortcutContext(Qt::WidgetShortcut);
    m_canvas.addAction(m_actions.removeAndRejoin);
    on(m_actions.selectAll, [this] { selectAll(m_document); });
    on(m_actions.find, [this] {
        m_canvas.setFocus();
        Chooser::open(m_canvas, {}, tr("Find a layer by name, type or note"), layersToFind(m_document));
    });
}

void EditCommands::connectLayers()
{
    const auto choose = [this](const Message& prompt, auto list) {
        const AnalysedLayer& layer = *m_document.level().find(m_document.selection().only());
        m_document.reveal(layer.source);
        Chooser::open(m_canvas, m_canvas.nodeRect(layer.source).bottomLeft() + QPoint(-8, 4),
                      translated(prompt.withName("layer", layer.layer->name)), list(m_document, layer.source));
    };
    on(m_actions.changeType, [choose] { choose(NL_TR("EditCommands", "Change the type of {layer} to…"), typesFor); });
    on(m_actions.connectInput, [choose] { choose(NL_TR("EditCommands", "Feed {layer} from…"), sourcesFor); });
    on(m_actions.bypass, [this] { toggleBypass(m_document); });
    on(m_actions.useAsOutput, [this] { toggleOutput(m_document); });
    on(m_actions.freeze, [this] { m_document.edit(frozenUpTo(m_document.model(), m_document.selection().only())); });
    on(m_actions.unfreeze, [this] { m_document.edit(unfrozen(m_document.model())); });
    on(m_actions.applyFix, [this] { m_document.apply(m_document.leadingDiagnostic()->fixes.front()); });
    on(m_actions.silence, [this] { silence(m_document, *m_document.leadingDiagnostic()); });
}

void EditCommands::connectBlocks()
{
    on(m_actions.group, [this] { groupSelection(m_document); });
    on(m_actions.ungroup, [this] { ungroupSelection(m_document); });
    on(m_actions.openBlock, [this] { m_document.enterUse(m_document.selection().only()); });
    on(m_actions.leaveBlock, [this] { m_document.leave(); });
    on(m_actions.keepBlock, [this] {
        const std::string kept =
            keepBlock(m_document.model(), blockUsedBy(*m_document.graph().find(m_document.selection().only())));
        m_hooks.tell(NL_TR("EditCommands", "{block} is now in the palette of every model.").withName("block", kept));
    });
}

void EditCommands::connectLayout()
{
    on(m_actions.arrange, [this] { m_canvas.arrange(directionOf(m_document.graph())); });
    on(m_actions.flowRight, [this] { m_canvas.arrange(Direction::Right); });
    on(m_actions.flowDown, [this] { m_canvas.arrange(Direction::Down); });
    for (const auto& [action, alignment] : {std::pair(m_actions.alignRow, Alignment::Row),
                                            {m_actions.alignColumn, Alignment::Column},
                                            {m_actions.spreadAcross, Alignment::EvenAcross},
                                            {m_actions.spreadDown, Alignment::EvenDown},
                                            {m_actions.snapToGrid, Alignment::Grid}})
        on(action, [this, how = alignment] { alignSelection(m_document, how); });

    m_actions.showMinimap->setChecked(QSettings().value("workspace/minimap", true).toBool());
    m_canvas.showMinimap(m_actions.showMinimap->isChecked());
    connect(m_actions.showMinimap, &QAction::toggled, this, [this](bool shown) {
        QSettings().setValue("workspace/minimap", shown);
        m_canvas.showMinimap(shown);
    });
}

void EditCommands::update()
{
    const Selection& selection = m_document.selection();
    const AnalysedLayer* only = m_document.level().find(selection.only());
    const Diagnostic* leading = m_document.leadingDiagnostic();
    const auto enable = [](bool enabled, std::initializer_list<QAction*> actions) {
        for (QAction* action : actions)
            action->setEnabled(enabled);
    };
    const auto anySelected = [&](const auto& test) {
        return std::ranges::any_of(selection.layers,
                                   [&](LayerId id) { return test(*m_document.level().find(id)->layer); });
    };
    enable(m_document.canUndo(), {m_actions.undo});
    enable(m_document.canRedo(), {m_actions.redo});
    enable(!selection.empty(), {m_actions.remove});
    enable(!selection.layers.empty(), {m_actions.cut, m_actions.copy, m_actions.duplicate, m_actions.removeAndRejoin,
                                       m_actions.group, m_actions.snapToGrid});
    enable(selection.layers.size() > 1, {m_actions.alignRow, m_actions.alignColumn});
    enable(selection.layers.size() > 2, {m_actions.spreadAcross, m_actions.spreadDown});
    enable(only, {m_actions.rename, m_actions.editLayer, m_actions.editNote, m_actions.changeType});
    enable(only && arityOf(m_document.model(), *only->layer).most > 0, {m_actions.connectInput});
    enable(only && !(only->type && only->type->isLoss()), {m_actions.useAsOutput, m_actions.freeze});
    enable(std::ranges::any_of(m_document.analysis().graph.parameters, &Parameter::frozen), {m_actions.unfreeze});
    enable(anySelected([](const Layer& layer) { return !layer.inputs.empty(); }), {m_actions.bypass});
    enable(anySelected(isUse), {m_actions.ungroup});
    enable(only && isUse(*only->layer) && m_document.model().blocks.contains(blockUsedBy(*only->layer)),
           {m_actions.keepBlock});
    enable(only && !scopesOf(m_document.analysis(), only->scope, only->source).empty(), {m_actions.openBlock});
    enable(m_document.level().scope != rootScope, {m_actions.leaveBlock});
    enable(leading && !leading->fixes.empty(), {m_actions.applyFix});
    enable(leading && canBeSilenced(*leading), {m_actions.silence});
    enable(!m_document.diagnostics().empty(), {m_actions.explain});
    m_actions.bypass->setChecked(anySelected([](const Layer& layer) { return layer.isSkipped(); }));
    m_actions.useAsOutput->setChecked(only &&
                                      std::ranges::count(m_document.graph().outputs, only->source, &Link::id) > 0);
}

void offerCommands(const Actions& actions, QWidget& view)
{
    std::vector<Choice> choices;
    for (const QAction* title : actions.menuBar->actions())
        listCommands(*title->menu(), plainText(*title), {}, choices);
    std::erase_if(choices, [&](const Choice& choice) { return choice.label == plainText(*actions.commands); });
    Chooser::open(view, {}, EditCommands::tr("Type a command"), std::move(choices));
}

} // namespace netloom::gui
