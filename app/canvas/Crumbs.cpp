#include "canvas/Crumbs.h"

#include "theme/Widgets.h"

#include <algorithm>

namespace netloom::gui {

namespace {

void addTrail(Document& document, QBoxLayout* line)
{
    const std::vector<Scope>& scopes = document.analysis().scopes;
    std::vector<ScopeIndex> trail;
    for (ScopeIndex scope = scopes[document.level().scope].parent; scope != none; scope = scopes[scope].parent)
        trail.insert(trail.begin(), scope);
    for (const ScopeIndex scope : trail) {
        const QString name = scope == rootScope ? translated(NL_TR("Crumbs", "Network")) : qt(scopes[scope].use->name);
        auto* button = new Button(RichText(name, type::medium.in(&Theme::secondary)), Button::Kind::Flat);
        button->setMaximumWidth(140);
        QObject::connect(button, &Button::clicked, button, [&document, scope] {
            while (document.level().scope != scope)
                document.leave();
        });
        line->addWidget(button);
        line->addWidget(new Label(RichText(QStringLiteral("›"), type::faded)));
    }
    auto* open = new Label(RichText(qt(scopes[document.level().scope].use->name), type::heading));
    open->setMaximumWidth(160);
    line->addSpacing(6);
    line->addWidget(open);
    line->addSpacing(8);
}

void addRepeats(Document& document, QBoxLayout* line)
{
    const Scope& open = document.analysis().scopes[document.level().scope];
    const std::vector<ScopeIndex> repeats = scopesOf(document.analysis(), open.parent, open.use->id);
    if (repeats.size() < 2)
        return;
    const auto addStep = [&](Icon icon, const Message& name, int repeat) {
        auto* button = new Button(icon, translated(name));
        const bool exists = repeat >= 0 && repeat < std::ssize(repeats);
        button->setEnabled(exists);
        QObject::connect(button, &Button::clicked, button,
                         [&document, scope = exists ? repeats[repeat] : rootScope] { document.enter(scope); });
        line->addWidget(button);
    };
    line->addWidget(verticalRule(16));
    addStep(Icon::Left, NL_TR("Crumbs", "Previous repeat"), open.repeat - 1);
    line->addWidget(new Label(RichText(
        NL_TR("Crumbs", "Repeat {number} of {count}").with("number", open.repeat + 1).with("count", repeats.size()),
        type::secondary)));
    addStep(Icon::Right, NL_TR("Crumbs", "Next repeat"), open.repeat + 1);
}

void fill(Document& document, QWidget& bar)
{
    auto* line = static_cast<QBoxLayout*>(bar.layout());
    const bool hadFocus = bar.isAncestorOf(bar.window()->focusWidget());
    clearLayout(line);
    if (hadFocus)
        bar.parentWidget()->setFocus();
    const std::string& block = document.level().block;
    bar.setVisible(!block.empty());
    if (block.empty())
        return;
    addTrail(document, line);
    addRepeats(document, line);
    line->addWidget(verticalRule(16));
    line->addSpacing(8);
    auto* reach = new Label(RichText(NL_TR_N("Crumbs", "Edits change the block {block}, which runs %n time(s)")
                                         .counted(std::ranges::count(document.analysis().scopes, block, &Scope::block))
                                         .withName("block", block),
                                     type::detail));
    reach->setMaximumWidth(380);
    line->addWidget(reach);
}

} // namespace

QWidget* makeCrumbs(Document& document, QWidget* parent)
{
    QWidget* bar = floatingPanel();
    bar->setParent(parent);
    bar->setObjectName("crumbs");
    bar->setCursor(Qt::ArrowCursor);
    bar->move(12, 12);
    row(bar, {3, 2, 12, 2}, 2)->setSizeConstraint(QLayout::SetFixedSize);
    bar->hide();
    QObject::connect(&document, &Document::diagnosticsChanged, bar, [&document, bar] { fill(document, *bar); });
    return bar;
}

} // namespace netloom::gui
