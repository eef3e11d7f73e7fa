#include "panels/FormulaField.h"

#include "base/Json.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>

namespace netloom::gui {

namespace {

/// Qt counts some characters twice.
int placeOf(const QString& text, int characters)
{
    int place = 0;
    for (; characters > 0 && place < text.size(); --characters)
        place += text[place].isHighSurrogate() ? 2 : 1;
    return place;
}

} // namespace

FormulaField::FormulaField(const Attribute& attribute, Hooks hooks)
    : m_hooks(std::move(hooks)), m_edit(new QPlainTextEdit)
{
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPixelSize(12);
    m_edit->setFont(code);
    m_edit->setAccessibleName(translated(attribute.label));
    m_edit->setFrameShape(QFrame::NoFrame);
    m_edit->viewport()->setAutoFillBackground(false);
    m_edit->setTabChangesFocus(true);
    m_edit->setUndoRedoEnabled(false);
    m_edit->setAcceptDrops(false);
    m_edit->installEventFilter(this);
    row(this, {2, 2, 2, 2})->addWidget(m_edit);
    setFocusProxy(m_edit);
    setFixedHeight(76);
    connect(m_edit, &QPlainTextEdit::textChanged, this,
            [this] { m_hooks.changed(m_edit->toPlainText().toStdString()); });
}

void FormulaField::display(const Value&, const Value& effective, bool wrong)
{
    m_wrong = wrong;
    update();
    const QString text = qt(effective.isText() || effective.isNull() ? effective.text() : toJson(effective));
    if (text == m_edit->toPlainText())
        return;
    const QSignalBlocker quiet(m_edit);
    m_edit->setPlainText(text);
    m_edit->moveCursor(QTextCursor::End);
}

void FormulaField::underline(TextSpan mistake)
{
    const QString text = m_edit->toPlainText();
    // What is missing at the end has no place of its own, so the last character stands for it.
    const int first = std::min(placeOf(text, mistake.first), std::max(0, int(text.size()) - 1));
    QTextEdit::ExtraSelection marked{.cursor = QTextCursor(m_edit->document())};
    marked.cursor.setPosition(first);
    marked.cursor.setPosition(placeOf(text, mistake.first + mistake.count), QTextCursor::KeepAnchor);
    marked.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    marked.format.setUnderlineColor(theme().error);
    marked.format.setForeground(theme().error);
    marked.format.setBackground(tint(&Theme::error));
    m_edit->setExtraSelections(mistake == TextSpan() ? QList<QTextEdit::ExtraSelection>() : QList{marked});
}

bool FormulaField::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() == QEvent::FocusOut)
        m_hooks.finished();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    // Undo and Redo are the document's, and a formula is one paragraph.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool ends = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (ends)
        m_hooks.finished();
    if (!ends && !key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo))
        return false;
    event->ignore();
    return true;
}

void FormulaField::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    drawBox(painter, rect(),
            {.fill = theme().card,
             .border = m_wrong              ? theme().error
                       : m_edit->hasFocus() ? theme().accent
                                            : theme().outline});
}

} // namespace netloom::gui
