#pragma once

#include <QLocale>

namespace netloom::gui {

struct LanguageOption {
    /// As in a catalogue's name: `de`, `zh_CN`.
    QString code;
    /// In that language, and in English for whoever lacks its fonts.
    QString name;
};

/// English, and each one that has a catalogue.
std::vector<LanguageOption> languageOptions();

/// Loads Netloom's and Qt's translations for the first of the locale's languages that Netloom speaks, in place of any
/// earlier ones, and adopts its numbers.
void setLanguage(const QLocale& locale);
/// The one that was loaded.
QLocale::Language spokenLanguage();

} // namespace netloom::gui
