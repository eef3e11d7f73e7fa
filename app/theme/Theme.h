#pragma once

#include <QColor>
#include <QFont>

namespace netloom {
enum class Family;
enum class Severity;
} // namespace netloom

namespace netloom::gui {

/// The colours of the window. Everything reads them when it paints, so a change of theme is only a repaint.
struct Theme {
    bool dark = false;
    /// Also the inside of a field.
    QColor canvas;
    QColor panel;
    /// Nodes and cards.
    QColor card;
    QColor divider;
    QColor outline;
    QColor wire;
    QColor text;
    QColor secondary;
    QColor faded;
    QColor accent;
    QColor error;
    QColor warning;
    QColor good;
    /// Text on the four above.
    QColor onFill;
    QColor training;
    QColor validation;

    // The families of layers. They paint icons and tints, never text.
    QColor terminal;
    QColor convolution;
    QColor linear;
    QColor shaping;
    QColor normalising;
    QColor activation;
};

/// Names a colour without fixing the theme.
using Ink = QColor Theme::*;

const Theme& theme();
/// Sets the application's style, font and palette, and repaints every window.
void applyTheme(bool dark);

Ink familyInk(Family family);
Ink severityInk(Severity severity);

/// `share` of `colour` over `surface`.
QColor mixed(const QColor& colour, const QColor& surface, double share);
/// The pale ground for an icon or a word in that ink.
QColor tint(Ink ink, Ink surface = &Theme::card);

QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace netloom::gui
