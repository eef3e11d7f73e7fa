#include "window/StartPage.h"

#include "panels/MachineList.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "window/Actions.h"
#include "window/DropZone.h"
#include "window/Gallery.h"
#include "window/Preferences.h"

#include <QAction>

namespace netloom::gui {

namespace {

constexpr std::size_t mostRecentShown = 6;

Message dayOf(const QDateTime& time)
{
    const qint64 days = time.daysTo(QDateTime::currentDateTime());
    if (days <= 1)
        return days == 1 ? NL_TR("StartPage", "yesterday") : NL_TR("StartPage", "today");
    return NL_TR_N("StartPage", "%n day(s) ago").counted(days);
}

class RecentButton : public Button {
public:
    explicit RecentButton(RecentFile file) : Button(pathText(file.path.filename()), Kind::Flat), m_file(std::move(file))
    {
        std::error_code ignored;
        m_isRun = is_directory(m_file.path, ignored);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(42);
        setToolTip(plainTip(pathText(m_file.path)));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (underMouse() || showsFocus(*this))
            drawBox(painter, rect(),
                    {.fill = hoverColour(), .border = showsFocus(*this) ? theme().accent : Qt::transparent});
        drawIcon(painter, {8, 5, 16, 16}, m_isRun ? Icon::Run : Icon::File, theme().secondary);
        const QRectF line(32, 4, width() - 40, 17);
        const RichText day(dayOf(m_file.opened), type::detail);
        day.draw(painter, line, Qt::AlignRight);
        RichText(pathText(m_file.path.filename()), type::medium)
            .draw(painter, line.adjusted(0, 0, -day.width() - 8, 0), Qt::AlignLeft, Qt::ElideMiddle);
        RichText(shortPath(m_file.path.parent_path()), type::detail)
            .draw(painter, line.translated(0, 16), Qt::AlignLeft, Qt::ElideMiddle);
    }

private:
    RecentFile m_file;
    bool m_isRun = false;
};

} // namespace

StartPage::StartPage(const Actions& actions, Machine& machine, Openers open)
    : m_open(std::move(open)), m_recent(column(nullptr, {16, 7, 16, 12}))
{
    QWidget* sidebar = scrolling(buildSidebar(actions, machine));
    sidebar->setFixedWidth(327);
    QWidget* rule = verticalRule(0);
    rule->setMaximumHeight(QWIDGETSIZE_MAX);
    QBoxLayout* halves = row(this);
    halves->addWidget(sidebar);
    halves->addWidget(rule);
    halves->addWidget(scrolling(buildGalleries()), 1);
}

QWidget* StartPage::buildSidebar(const Actions& actions, Machine& machine)
{
    auto* logo = new Picture([](QPainter& painter, const QRectF& rect) {
        drawBox(painter, rect, {.fill = theme().accent, .radius = 8});
        drawIcon(painter, squareAt(rect.center(), 28), Icon::Logo, theme().onFill);
    });
    logo->setFixedSize(36, 36);
    QBoxLayout* names = column(nullptr);
    names->addWidget(new Label(RichText(QStringLiteral("Netloom"), {.size = 20, .weight = QFont::DemiBold})));
    names->addWidget(
        new Label(RichText(tr("Draw a neural network, then train it."), type::secondary), Label::Flow::Wrap));
    QBoxLayout* brand = row(nullptr, {0, 0, 0, 13}, 12);
    brand->addWidget(logo);
    brand->addLayout(names, 1);

    QBoxLayout* top = column(nullptr, {24, 19, 24, 0}, 6);
    top->addLayout(brand);
    const auto addCommand = [top](const QString& text, Icon icon, QAction* action) {
        auto* button = new Button(text, Button::Kind::Outlined, icon);
        button->follow(action);
        button->setHint(action->shortcut().toString(QKeySequence::NativeText));
        button->setFixedHeight(30);
        top->addWidget(button);
    };
    addCommand(tr("Blank network"), Icon::Plus, actions.blank);
    addCommand(tr("Open…"), Icon::Folder, actions.open);
    top->addSpacing(10);
    top->addWidget(new DropZone(actions));
    top->addSpacing(16);
    top->addWidget(new Label(RichText(tr("Recent"), type::heading)));

    auto* backends = new MachineList(machine, MachineList::Place::StartPage);
    backends->setContentsMargins(24, 14, 24, 20);

    auto* sidebar = new QWidget;
    QBoxLayout* parts = column(sidebar);
    parts->addLayout(top);
    parts->addLayout(m_recent);
    parts->addStretch(1);
    parts->addWidget(horizontalRule());
    parts->addWidget(backends);
    return sidebar;
}

QWidget* StartPage::buildGalleries()
{
    auto* sheet = new Picture([](QPainter& painter, const QRectF& rect) { painter.fillRect(rect, theme().canvas); });
    QBoxLayout* parts = column(sheet, {25, 19, 12, 12}, 11);
    const auto addGallery = [&](Example::Kind kind, const QString& title, const QString& remark) {
        auto* gallery = new Gallery(kind, m_open.example);
        gallery->setAccessibleName(title);
        parts->addWidget(new Label(RichText(title, type::title) + RichText("   " + remark, type::faded)));
        parts->addSpacing(4);
        parts->addWidget(gallery);
        return gallery;
    };
    setFocusProxy(addGallery(Example::Kind::Starter, tr("Start from an example"),
                             tr("Data is included. One click opens it, a second trains it.")));
    addGallery(Example::Kind::Pretrained, tr("Start from a pretrained network"),
               tr("Choose one, drop your data on it, and train. A few hundred samples will do."));
    addGallery(Example::Kind::Failure, tr("Learn from a real failure"),
               tr("Networks that broke in other frameworks, and what Netloom does with them."));
    addGallery(Example::Kind::Formula, tr("Type what the catalogue lacks"), tr("Layers and losses from a formula."));
    parts->addStretch(1);
    return sheet;
}

void StartPage::showEvent(QShowEvent*)
{
    listRecent();
}

void StartPage::listRecent()
{
    clearLayout(m_recent);
    std::vector<RecentFile> files = recentFiles();
    files.resize(std::min(files.size(), mostRecentShown));
    for (const RecentFile& file : files) {
        auto* button = new RecentButton(file);
        connect(button, &Button::clicked, this, [this, path = file.path] { m_open.path(path); });
        m_recent->addWidget(button);
    }
    if (files.empty()) {
        QBoxLayout* note = row(nullptr, {8, 0, 8, 0});
        note->addWidget(new Label(RichText(tr("The models and runs that you open will be listed here. To open one, you "
                                              "can also drop it on this window."),
                                           type::detail),
                                  Label::Flow::Wrap));
        m_recent->addLayout(note);
    }
}

} // namespace netloom::gui
