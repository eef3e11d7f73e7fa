#include "theme/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace netloom::gui {

namespace {

constexpr const char* catalogueFolder = ":/translations";

QLocale::Language spoken = QLocale::English;

/// By script and not by country, so that Singapore gets Simplified Chinese, and Taiwan does not.
QString codeFor(const QLocale& locale)
{
    for (const QString& name : locale.uiLanguages())
        for (const LanguageOption& option : languageOptions())
            if (const QLocale wanted(name), offered(option.code);
                wanted.language() == offered.language() && wanted.script() == offered.script())
                return option.code;
    return "en";
}

} // namespace

std::vector<LanguageOption> languageOptions()
{
    std::vector<LanguageOption> options{{.code = "en", .name = "English"}};
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name)) {
        const QString code = file.baseName().section('_', 1);
        const QLocale locale(code);
        options.push_back(
            {.code = code,
             .name = locale.nativeLanguageName() + " (" + QLocale::languageToString(locale.language()) + ")"});
    }
    return options;
}

void setLanguage(const QLocale& locale)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The C locale groups no digits, which makes parameter counts hard to read.
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    const QString code = codeFor(locale);
    spoken = QLocale(code).language();
    if (spoken == QLocale::English)
        return;
    const auto load = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(name + '_' + code, folder))
            QCoreApplication::installTranslator(translator);
    };
    load("netloom", catalogueFolder);
    load("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QLocale::Language spokenLanguage()
{
    return spoken;
}

} // namespace netloom::gui
