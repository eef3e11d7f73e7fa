#pragma once

#include <QMessageBox>

/// Modal questions, for what cannot be undone. Their text is never read as markup.
namespace netloom::gui {

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual);
/// Yes or Cancel.
bool agrees(QWidget* parent, const QString& question);

} // namespace netloom::gui
