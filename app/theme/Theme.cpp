#include "theme/Theme.h"

#include "layers/Catalogue.h"
#include "layers/Problem.h"
#include "theme/Language.h"
#include "theme/Style.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

#include <map>

namespace netloom::gui {

namespace {

Theme themeFor(bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    return {.dark = dark,
            .canvas = pick(0xF4F5F7, 0x111317),
            .panel = pick(0xFFFFFF, 0x191B21),
            .card = pick(0xFFFFFF, 0x23262E),
            .divider = pick(0xE0E3E8, 0x2C3039),
            .outline = pick(0xC2C7D0, 0x444A57),
            .wire = pick(0x7F8796, 0x7A8292),
            .text = pick(0x1A1D24, 0xE8EAEF),
            .secondary = pick(0x474E5C, 0xB7BDC9),
            .faded = pick(0x606776, 0x969DAB),
            .accent = pick(0x3A4FD0, 0x93A5FF),
            .error = pick(0xBE2330, 0xFF8A90),
            .warning = pick(0x8A5700, 0xF5B942),
            .good = pick(0x196E43, 0x6FD3A0),
            .onFill = pick(0xFFFFFF, 0x111317),
            .training = pick(0x305CD7, 0x6FA4FF),
            .validation = pick(0x0B7A4B, 0x7DE8B8),
            .terminal = pick(0x4A4E5E, 0x9E9FA3),
            .convolution = pick(0x305CD7, 0x5898FD),
            .linear = pick(0x8F3797, 0xD482CE),
            .shaping = pick(0x1C949A, 0x7BEBE9),
            .normalising = pick(0xB0780A, 0xE6C564),
            .activation = pick(0x2E6C31, 0x74B16A)};
}

Theme& current()
{
    static Theme tokens = themeFor(false);
    return tokens;
}

QPalette paletteOf(const Theme& tokens)
{
    QPalette colours(tokens.card, tokens.panel);
    colours.setColor(QPalette::Base, tokens.panel);
    colours.setColor(QPalette::AlternateBase, tokens.canvas);
    colours.setColor(QPalette::ToolTipBase, tokens.card);
    colours.setColor(QPalette::PlaceholderText, tokens.faded);
    colours.setColor(QPalette::Highlight, tokens.accent);
    colours.setColor(QPalette::HighlightedText, tokens.onFill);
    colours.setColor(QPalette::Link, tokens.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, tokens.text);
        colours.setColor(QPalette::Disabled, role, tokens.wire);
    }
    return colours;
}

} // namespace

const Theme& theme()
{
    return current();
}

void applyTheme(bool dark)
{
    current() = themeFor(dark);
    installStyle();
    QApplication::setFont(uiFont(12));
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setFont(uiFont(12));
    QToolTip::setPalette(paletteOf(theme()));
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

Ink familyInk(Family family)
{
    switch (family) {
    case Family::Convolution:
        return &Theme::convolution;
    case Family::Linear:
    case Family::Recurrent:
    case Family::Attention:
        return &Theme::linear;
    case Family::Pooling:
    case Family::Shape:
        return &Theme::shaping;
    case Family::Normalisation:
    case Family::Noise:
        return &Theme::normalising;
    case Family::Activation:
    case Family::Merge:
        return &Theme::activation;
    case Family::Input:
    case Family::Loss:
    case Family::Block:
        break;
    }
    return &Theme::terminal;
}

Ink severityInk(Severity severity)
{
    if (severity == Severity::Note)
        return &Theme::faded;
    return severity == Severity::Error ? &Theme::error : &Theme::warning;
}

QColor mixed(const QColor& colour, const QColor& surface, double share)
{
    const auto blend = [share](int over, int under) { return qRound(over * share + under * (1 - share)); };
    return {blend(colour.red(), surface.red()), blend(colour.green(), surface.green()),
            blend(colour.blue(), surface.blue())};
}

QColor tint(Ink ink, Ink surface)
{
    return mixed(theme().*ink, theme().*surface, theme().dark ? 0.18 : 0.13);
}

QFont uiFont(int pixels, QFont::Weight weight)
{
    // A copy shares its font engine, which a new font has to look up. It is never freed, since Qt is gone by then.
    static auto& known = *new std::map<std::tuple<int, int, QLocale::Language>, QFont>;
    const QLocale::Language language = spokenLanguage();
    const auto [entry, isNew] = known.try_emplace({pixels, weight, language});
    QFont& font = entry->second;
    if (!isNew)
        return font;
    font = QFont(QStringLiteral("Inter"));
    // The two share characters, but write them differently.
    if (language == QLocale::Japanese || language == QLocale::Chinese)
        font.setFamilies({"Inter", language == QLocale::Japanese ? "Noto Sans CJK JP" : "Noto Sans CJK SC"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    // Unhinted advances keep a line's width the same at every zoom.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace netloom::gui
