#include "theme/Questions.h"

namespace netloom::gui {

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Netloom"), question, answers, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return QMessageBox::StandardButton(box.exec());
}

bool agrees(QWidget* parent, const QString& question)
{
    return ask(parent, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
}

} // namespace netloom::gui
